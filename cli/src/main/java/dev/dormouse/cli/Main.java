package dev.dormouse.cli;

import dev.dormouse.cli.command.PlayCommand;
import dev.dormouse.cli.command.RootCommand;
import dev.dormouse.cli.command.Subcommand;
import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.console.LibraryLog;
import dev.dormouse.cli.console.OutputClosed;
import java.nio.charset.StandardCharsets;

/** Runs a command, and turns whatever stops it into a message and an exit status. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        haltOnUncaughtErrors();
        System.setProperty(LibraryLog.PROPERTY, LibraryLog.NAME);
        System.exit(run(Console.system(), arguments));
    }

    static void haltOnUncaughtErrors() {
        Thread.setDefaultUncaughtExceptionHandler(new HaltingHandler());
    }

    /** Halts the process. Any thread can run out of memory, and the others might then wait for it for ever. */
    private static final class HaltingHandler implements Thread.UncaughtExceptionHandler {
        /** Allocated in advance, since building a report needs memory too. */
        private final byte[] outOfMemoryMessage =
                "dormouse: Java has run out of memory; allow more with -Xmx in DORMOUSE_OPTS\n"
                        .getBytes(StandardCharsets.US_ASCII);

        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            try {
                Console.system().report(CommandFailure.of(thrown).problems(), false);
            } catch (OutOfMemoryError e) {
                System.err.write(outOfMemoryMessage, 0, outOfMemoryMessage.length);
            } finally {
                Runtime.getRuntime().halt(ExitStatus.STORY_FAULT);
            }
        }
    }

    /** Returns the exit status. */
    public static int run(Console console, String... arguments) {
        try {
            int status = execute(console, arguments);
            console.flush();
            return status;
        } catch (OutputClosed closed) {
            if (!closed.isDiskFull()) {
                return ExitStatus.OK;
            }
            console.printError(CliCode.UNWRITABLE_FILE
                    .error("cannot write to standard output: " + closed.getMessage())
                    .text());
            return ExitStatus.BAD_REQUEST;
        }
    }

    private static int execute(Console console, String[] arguments) {
        boolean json = false;
        try {
            Subcommand command = PlayCommand.parseFastPath(arguments);
            if (command == null) {
                command = RootCommand.parse(arguments);
            }
            json = command.writesJson();
            return command.run(console);
        } catch (OutputClosed closed) {
            throw closed;
        } catch (RuntimeException | Error thrown) {
            CommandFailure failure = CommandFailure.of(thrown);
            console.report(failure.problems(), json);
            if (json && failure.status() == ExitStatus.BAD_REQUEST) {
                // Repeat a usage error on standard error, since the caller may not be reading events yet.
                console.report(failure.problems(), false);
            }
            return failure.status();
        }
    }
}
