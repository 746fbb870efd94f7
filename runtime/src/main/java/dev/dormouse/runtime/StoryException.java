package dev.dormouse.runtime;

/** A fault that no {@link StoryListener} has handled. The flow has stopped, and the story can still be used. */
public final class StoryException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Fault fault;

    /**
     * Wraps a fault.
     *
     * @param fault what went wrong
     */
    public StoryException(Fault fault) {
        super(fault.toString(), fault.cause());
        this.fault = fault;
    }

    /** {@return what went wrong} */
    public Fault fault() {
        return fault;
    }
}
