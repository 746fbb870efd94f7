package dev.dormouse.cli.console;

/** The process's exit statuses. */
public final class ExitStatus {
    public static final int OK = 0;

    /** The story does not compile, or went wrong as it ran. */
    public static final int STORY_FAULT = 1;

    /** Wrong usage, or a file that cannot be read or written. */
    public static final int BAD_REQUEST = 2;

    private ExitStatus() {}
}
