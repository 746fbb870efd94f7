package dev.dormouse.runtime.internal.watch;

import dev.dormouse.runtime.internal.flow.FlowSet;
import org.jspecify.annotations.Nullable;

/**
 * Waiting flows whose wait is decided by one check. While any of them is asleep, the watch is either queued for the
 * next wake pass or has triggers in the {@link WatchIndex}. That is why no wake is missed.
 */
public class Watch extends FlowSet {
    enum State {
        /** New, or all its flows have been woken. */
        UNWATCHED,
        QUEUED,
        INDEXED
    }

    State state = State.UNWATCHED;

    /** The first of its triggers. A condition that nothing can change has none. */
    @Nullable
    Trigger triggers;

    /** Whether its row has the clock. */
    boolean readsClock;
}
