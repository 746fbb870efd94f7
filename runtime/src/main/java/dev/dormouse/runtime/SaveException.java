package dev.dormouse.runtime;

/** A save cannot be loaded. The message says why, and the story is as it was before the attempt. */
public final class SaveException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What is wrong with the save. */
    public enum Reason {
        /** It is no save, or it is one of ink's own that is too old or that this compiled story has no paths for. */
        NOT_A_SAVE,
        /** It was written by a later version of Dormouse. */
        NEWER_VERSION,
        /** It ends too soon. */
        TRUNCATED,
        /** It is not well formed, or describes a state that its story cannot be in. */
        DAMAGED,
        /** It was made by a story that has next to nothing in common with this one. */
        OTHER_STORY,
        /** It has more flows, or deeper calls, than this story's {@link Limits} allow, or outgrows the heap. */
        OVER_LIMIT
    }

    private final Reason reason;

    /**
     * Makes the exception.
     *
     * @param reason what is wrong
     * @param message the same, for a person
     */
    public SaveException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    /** {@return what is wrong with the save} */
    public Reason reason() {
        return reason;
    }
}
