package dev.dormouse.runtime.internal.value;

import org.jspecify.annotations.Nullable;

/** Faults the running flow. It has no Java stack trace: the machine adds the ink one, in a {@code TracedError}. */
public final class StoryError extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final FaultCode code;

    public StoryError(FaultCode code, String message) {
        this(code, message, null);
    }

    private StoryError(FaultCode code, String message, @Nullable Throwable cause) {
        super(message, cause, false, false);
        this.code = code;
    }

    /** Reports an exception from the host. {@code hostCode} names the code, such as "the external `roll`". */
    public static StoryError hostFailed(String hostCode, Throwable cause) {
        return new StoryError(FaultCode.HOST_FAILED, hostCode + " failed: " + cause, cause);
    }

    public static StoryError wrongType(String expectation, long found) {
        return new StoryError(FaultCode.WRONG_TYPE, expectation + ", but this is " + Values.describe(found));
    }

    public FaultCode code() {
        return code;
    }
}
