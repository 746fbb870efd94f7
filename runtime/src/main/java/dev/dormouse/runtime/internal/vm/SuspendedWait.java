package dev.dormouse.runtime.internal.vm;

import org.jspecify.annotations.Nullable;

/**
 * A wait that an interrupt has left, and that its {@code ->->} goes back to.
 *
 * @param knot the interrupt's place
 * @param state the flow as it waited; never changed
 * @param deadlineMillis of a sleep, or {@link FlowExtras#NO_TIME}
 */
public record SuspendedWait(int knot, Kind kind, Fiber state, long deadlineMillis) {
    /** The last two arise only when a save is loaded into a story from which the wait has been removed. */
    public enum Kind {
        SLEEP,
        CHOICES,
        RUN,
        DONE
    }

    /** The call stack that {@code ->-> elsewhere} goes on in. At choices, that of the last one gathered. */
    @Nullable
    StackImage stack() {
        return state.stack == null && state.lastChoice != null ? state.lastChoice.stack() : state.stack;
    }
}
