package dev.dormouse.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;

/** A command's three streams, which carry UTF-8 in every locale. Any thread may print. */
public final class Console {
    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final boolean system;

    private Console(InputStream in, OutputStream out, OutputStream err, boolean system) {
        this.in = in;
        this.out = new BufferedOutputStream(out);
        this.err = new PrintStream(err, true, UTF_8);
        this.system = system;
    }

    /** The process's own streams. It avoids {@code System.out}, which hides write errors such as a closed pipe. */
    public static Console system() {
        return new Console(
                new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out), System.err, true);
    }

    /** Streams that are never a terminal. */
    public static Console of(InputStream in, OutputStream out, OutputStream err) {
        return new Console(in, out, err, false);
    }

    /** Whether both input and output are a terminal. */
    // On Java 22 to 24 a console exists even without a terminal, unless jdk.console is set, as the launchers do.
    @SuppressWarnings("SystemConsoleNull")
    public boolean isTerminal() {
        return system && System.console() != null;
    }

    public InputStream in() {
        return in;
    }

    /** Standard output, for a command that writes bytes and prints nothing. */
    public OutputStream out() {
        return out;
    }

    /**
     * Writes to standard output, which is held until {@link #flush} or the end of the command.
     *
     * @throws OutputClosed if nobody reads it any more; callers should let it propagate
     */
    public synchronized void print(String text) {
        try {
            out.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new OutputClosed(e);
        }
    }

    public synchronized void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw new OutputClosed(e);
        }
    }

    /** Writes to standard error at once, after what was printed before it. */
    public synchronized void printError(String text) {
        try {
            out.flush();
        } catch (IOException e) {
            // Print the error anyway. The next flush will report the closed output.
        }
        err.print(text);
        err.flush();
    }

    /** Shows problems as events on standard output, or as text on standard error. */
    public void report(List<Problem> problems, boolean json) {
        for (Problem problem : problems) {
            if (json) {
                print(problem.json());
            } else {
                printError(problems.size() > 1 ? problem.text() + "\n" : problem.text());
            }
        }
    }
}
