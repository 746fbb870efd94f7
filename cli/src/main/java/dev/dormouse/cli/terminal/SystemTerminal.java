package dev.dormouse.cli.terminal;

import dev.dormouse.cli.play.Session;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Sized;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp;
import org.jspecify.annotations.Nullable;

/** Borrows the terminal that the process runs in, and gives it back as it was. */
public final class SystemTerminal {
    private SystemTerminal() {}

    /** Plays a session, or returns false without starting it if the terminal cannot redraw a prompt. */
    public static boolean play(Session session) throws InterruptedException {
        Terminal terminal = open();
        if (terminal == null) {
            return false;
        }
        boolean capable = terminal.getStringCapability(InfoCmp.Capability.cursor_up) != null;
        try (terminal) {
            if (capable) {
                if (terminal.getColumns() == 0 || terminal.getRows() == 0) {
                    terminal.setSize((Sized) Size.of(80, 24));
                }
                stopEcho(terminal);
                String noColour = System.getenv("NO_COLOR");
                new TerminalPlayer(session, terminal, noColour == null || noColour.isEmpty()).play();
            }
        } catch (IOException terminalHasGone) {
            // There is nothing left to restore, and nobody to tell.
        }
        return capable;
    }

    private static @Nullable Terminal open() {
        try {
            return TerminalBuilder.builder()
                    .system(true)
                    .ffm(false)
                    .dumb(true)
                    .encoding(StandardCharsets.UTF_8)
                    // Asking the terminal about graphemes means waiting for an answer that many never give.
                    .graphemeCluster(false)
                    .build();
        } catch (IOException e) {
            return null;
        }
    }

    /** Keys that come while a turn runs must not be shown by the terminal, and then again by the prompt. */
    private static void stopEcho(Terminal terminal) {
        Attributes attributes = terminal.getAttributes();
        attributes.setLocalFlag(Attributes.LocalFlag.ECHO, false);
        attributes.setLocalFlag(Attributes.LocalFlag.ICANON, false);
        terminal.setAttributes(attributes);
    }
}
