package dev.dormouse.runtime.internal.watch;

import dev.dormouse.runtime.internal.flow.FlowSet;
import org.jspecify.annotations.Nullable;

/**
 * Waiting flows whose wait is decided by one check. While any of them is asleep, the watch is either queued for the
 * next wake pass or has triggers in the {@link WatchIndex}. That is why no wake is missed.
 */
public class Watch extends FlowSet {
    /** Whether the next wake pass checks it. */
    boolean queued;

    /** Whether it has been given its triggers. It is neither this nor queued if it is new, or all its flows have been woken. */
    boolean indexed;

    /** The first of its triggers. A condition that nothing can change has none. */
    @Nullable
    Trigger triggers;

    /** Whether its row has the clock. */
    boolean readsClock;
}
