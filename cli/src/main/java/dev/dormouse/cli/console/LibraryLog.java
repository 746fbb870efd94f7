package dev.dormouse.cli.console;

import java.util.function.Consumer;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

/**
 * Takes the place of {@code java.util.logging}'s console, which prints stack traces and needs to open files. Java creates
 * it when a library first logs, if {@link #PROPERTY} names it, so a command that logs nothing does not load it.
 */
public final class LibraryLog extends Handler {
    public static final String PROPERTY = "java.util.logging.config.class";
    public static final String NAME = "dev.dormouse.cli.console.LibraryLog";

    /** Only a server has a log. A player's screen is no place for what libraries say. */
    private static volatile Consumer<String> output = message -> {};

    @SuppressWarnings("this-escape") // The handler has no state of its own.
    public LibraryLog() {
        Logger root = Logger.getLogger("");
        root.setLevel(Level.WARNING);
        root.addHandler(this);
    }

    /** Sends each warning and error there, as one line. */
    public static void sendTo(Consumer<String> log) {
        output = log;
    }

    @Override
    public void publish(LogRecord record) {
        if (record.getLevel().intValue() >= Level.WARNING.intValue()) {
            Throwable cause = record.getThrown();
            output.accept(record.getLoggerName() + ": " + new SimpleFormatter().formatMessage(record)
                    + (cause == null ? "" : " (" + cause + ")"));
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
