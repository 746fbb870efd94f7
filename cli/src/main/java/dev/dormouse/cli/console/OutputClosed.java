package dev.dormouse.cli.console;

import java.io.IOException;

/** Standard output takes no more, so the command may as well stop. */
public final class OutputClosed extends RuntimeException {
    private static final long serialVersionUID = 1;

    OutputClosed(IOException cause) {
        super(String.valueOf(cause.getMessage()), cause, false, false);
    }

    /** Whether output was lost, as opposed to not wanted by a reader such as {@code head}. Java gives only words. */
    public boolean isDiskFull() {
        String reason = String.valueOf(getMessage());
        return reason.contains("space") || reason.contains("quota") || reason.contains("too large");
    }
}
