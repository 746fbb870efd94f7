package dev.dormouse.cli.play.terminal;

import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.play.Session;
import java.io.IOError;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Sized;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp;

/** Opens the process's terminal for play, and restores its settings afterwards. */
public final class SystemTerminal {
    /** Set by the launcher, which can ask for the width in a fraction of the time that JLine needs. */
    private static final String COLUMNS_PROPERTY = "dormouse.columns";

    private SystemTerminal() {}

    /** Plays a session, or returns false without starting it if the terminal cannot redraw a prompt. */
    public static boolean play(Session session, Console console) throws InterruptedException {
        String noColour = System.getenv("NO_COLOR");
        TerminalPlayer player = new TerminalPlayer(session, noColour == null || noColour.isEmpty());
        int columns = Integer.getInteger(COLUMNS_PROPERTY, 0);
        if (columns > 0) {
            player.showOpening(console, columns);
        }
        try (Terminal terminal = open()) {
            if (columns <= 0 && terminal.getStringCapability(InfoCmp.Capability.cursor_up) == null) {
                return false;
            }
            prepare(terminal);
            player.play(terminal);
        } catch (IOException | IOError terminalHasGone) {
            // There is nothing left to restore, and nobody to tell.
        } catch (IllegalStateException | CommandFailure thrown) {
            // At a signal to stop, JLine closes the terminal under the player.
            if (!isShuttingDown()) {
                throw thrown;
            }
        }
        return true;
    }

    private static Terminal open() throws IOException {
        return TerminalBuilder.builder()
                .system(true)
                .ffm(false)
                .dumb(true)
                .encoding(StandardCharsets.UTF_8)
                // Asking the terminal about graphemes means waiting for an answer that many never give.
                .graphemeCluster(false)
                .build();
    }

    private static void prepare(Terminal terminal) {
        if (terminal.getColumns() == 0 || terminal.getRows() == 0) {
            terminal.setSize((Sized) Size.of(80, 24));
        }
        // Keys that come while a turn runs must not be shown by the terminal, and then again by the prompt.
        Attributes attributes = terminal.getAttributes();
        attributes.setLocalFlag(Attributes.LocalFlag.ECHO, false);
        attributes.setLocalFlag(Attributes.LocalFlag.ICANON, false);
        terminal.setAttributes(attributes);
    }

    /** Java tells this only by refusing to change its shutdown hooks. */
    private static boolean isShuttingDown() {
        try {
            Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
            return false;
        } catch (IllegalStateException refused) {
            return true;
        }
    }
}
