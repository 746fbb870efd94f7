package dev.dormouse.runtime.internal.story;

/** When a sleeping flow gives up waiting. */
final class Timer {
    final FlowState flow;
    final long deadlineMillis;

    /** Its place in the {@link TimerQueue}; negative while it is not in it. */
    int index = -1;

    Timer(FlowState flow, long deadlineMillis) {
        this.flow = flow;
        this.deadlineMillis = deadlineMillis;
    }
}
