package dev.dormouse.cli.console;

import java.io.IOException;

/** Thrown when standard output can no longer be written, to stop the command. */
public final class OutputClosed extends RuntimeException {
    private static final long serialVersionUID = 1;

    OutputClosed(IOException cause) {
        super(String.valueOf(cause.getMessage()), cause, false, false);
    }

    /**
     * Whether the disk is full, rather than a reader such as {@code head} having closed the pipe. Java gives no error
     * code, so this checks the message.
     */
    public boolean isDiskFull() {
        String reason = String.valueOf(getMessage());
        return reason.contains("space") || reason.contains("quota") || reason.contains("too large");
    }
}
