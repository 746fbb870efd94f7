package dev.dormouse.runtime.internal.watch;

import dev.dormouse.runtime.internal.flow.FlowState;

/** When a flow gives up waiting. */
public final class Timer extends HeapEntry {
    public final FlowState flow;

    public Timer(FlowState flow, long deadlineMillis) {
        this.flow = flow;
        key = deadlineMillis;
    }

    public long deadlineMillis() {
        return key;
    }
}
