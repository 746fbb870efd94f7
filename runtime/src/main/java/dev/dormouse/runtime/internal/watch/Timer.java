package dev.dormouse.runtime.internal.watch;

import dev.dormouse.runtime.internal.flow.FlowState;

/** When a sleeping flow gives up waiting. */
public final class Timer {
    public final FlowState flow;
    public final long deadlineMillis;

    /** Its index in the {@link TimerQueue}; negative while it is not in it. */
    int index = -1;

    public Timer(FlowState flow, long deadlineMillis) {
        this.flow = flow;
        this.deadlineMillis = deadlineMillis;
    }
}
