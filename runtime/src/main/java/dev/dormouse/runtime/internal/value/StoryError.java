package dev.dormouse.runtime.internal.value;

import org.jspecify.annotations.Nullable;

/** Stops the running flow. The machine adds the story's stack trace, which is the only one of interest. */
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

    /** Blames the host's code, such as "the external `roll`". */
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
