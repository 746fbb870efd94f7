package dev.dormouse.runtime;

/** A fault that no {@link StoryListener} has taken care of. The flow has stopped; the story is still sound. */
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
