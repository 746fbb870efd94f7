package dev.dormouse.runtime;

/**
 * Receives a story's events as they happen. An exception from {@link #onLine} faults the flow that spoke. One from any
 * other method is held until the story has finished what it was asked to do, and then thrown to the caller.
 */
public interface StoryListener {
    /**
     * A flow said a line in a batch. Lines that the host asks a flow for go to the host alone.
     *
     * @param line the line
     */
    default void onLine(Line line) {}

    /**
     * A flow has stopped at choices, and at least one of them can be picked.
     *
     * @param flow has them in {@link Flow#choices}
     */
    default void onChoices(Flow flow) {}

    /**
     * A waiting flow's live choices have changed. There may be none left.
     *
     * @param flow has them in {@link Flow#choices}
     */
    default void onChoicesChanged(Flow flow) {}

    /**
     * A pick was no longer valid when its turn came. It changed nothing, and the flow waits at its choices again.
     *
     * @param flow the flow
     * @param choice what was picked
     */
    default void onPickRefused(Flow flow, Choice choice) {}

    /**
     * A flow has finished, for whatever reason.
     *
     * @param flow has the reason in {@link Flow#status}
     */
    default void onEnd(Flow flow) {}

    /**
     * A flow has faulted, and {@link #onEnd} follows. Override this to handle errors; by default they are thrown.
     *
     * @param fault what went wrong
     */
    default void onFault(Fault fault) {
        throw new StoryException(fault);
    }

    /**
     * A flow did something doubtful, and goes on.
     *
     * @param warning what it did
     */
    default void onWarning(Fault warning) {}
}
