package dev.dormouse.runtime;

import java.io.IOException;

/** Some bytes are not a compiled story that this version can run. The message says why, and what to do. */
public final class ProgramFormatException extends IOException {
    private static final long serialVersionUID = 1;

    /** What is wrong with the bytes. */
    public enum Reason {
        /** They are some other kind of file, such as ink source. */
        NOT_A_PROGRAM,
        /** They were written by a later version of Dormouse. */
        NEWER_VERSION,
        /** They end too soon. */
        TRUNCATED,
        /** They fail their checksum, or hold a program that fails verification. */
        DAMAGED
    }

    private final Reason reason;

    /**
     * Makes the exception.
     *
     * @param reason what is wrong
     * @param message the same, for a person
     */
    public ProgramFormatException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    /** {@return what is wrong with the bytes} */
    public Reason reason() {
        return reason;
    }
}
