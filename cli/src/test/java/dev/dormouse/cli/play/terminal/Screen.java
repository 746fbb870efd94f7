package dev.dormouse.cli.play.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.fail;

import dev.dormouse.cli.play.Session;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jline.terminal.Size;
import org.jline.terminal.Sized;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.LineDisciplineTerminal;
import org.jline.utils.ScreenTerminal;
import org.jline.utils.ScreenTerminalOutputStream;

/** A player on JLine's emulated terminal, with a keyboard to type on and a screen to read. */
public final class Screen implements AutoCloseable {
    private static final long TIMEOUT_SECONDS = 20;

    private final ScreenTerminal emulator;
    private final LineDisciplineTerminal terminal;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final FutureTask<Void> play;

    public Screen(Session session, int columns, int rows, boolean coloured) throws IOException {
        emulator = new ScreenTerminal(columns, rows);
        OutputStream output = new ScreenTerminalOutputStream(emulator, UTF_8, OutputStream.nullOutputStream()) {
            @Override
            public synchronized void write(int b) {
                write(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public synchronized void write(byte[] written, int offset, int length) {
                bytes.write(written, offset, length);
                super.write(written, offset, length);
            }
        };
        terminal = new LineDisciplineTerminal("test", "xterm-256color", output, UTF_8);
        terminal.setSize((Sized) Size.of(columns, rows));
        terminal.echo(false);
        play = new FutureTask<>(() -> {
            new TerminalPlayer(session, coloured).play(terminal);
            return null;
        });
        new Thread(play, "player").start();
    }

    void type(String keys) throws IOException {
        terminal.processInputBytes(keys.getBytes(UTF_8));
    }

    void resize(int columns, int rows) {
        emulator.setSize(columns, rows);
        terminal.setSize((Sized) Size.of(columns, rows));
        terminal.raise(Terminal.Signal.WINCH);
    }

    /** Waits until the screen shows just this, blank margins aside. */
    void shows(String expected) throws InterruptedException {
        await(expected.strip()::equals, expected);
    }

    void endsWith(String expected) throws InterruptedException {
        await(text -> text.endsWith(expected.strip()), expected);
    }

    public void contains(String expected) throws InterruptedException {
        await(text -> text.contains(expected), expected);
    }

    void awaitExit() throws Exception {
        play.get(TIMEOUT_SECONDS, TimeUnit.SECONDS);
    }

    String text() {
        return emulator.toString()
                .replace("\0", "")
                .lines()
                .map(String::stripTrailing)
                .collect(Collectors.joining("\n"))
                .strip();
    }

    /** All that was sent to the terminal, control codes included. */
    String sent() {
        return bytes.toString(UTF_8);
    }

    private void await(Predicate<String> wanted, String expected) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(TIMEOUT_SECONDS);
        while (!wanted.test(text())) {
            if (System.nanoTime() - deadline > 0) {
                fail("expected:\n" + expected + "\nbut the screen shows:\n" + text());
            }
            Thread.sleep(5);
        }
    }

    @Override
    public void close() throws IOException {
        play.cancel(true);
        terminal.close();
    }
}
