package dev.dormouse.runtime.internal.flow;

import org.jspecify.annotations.Nullable;

/** Flows linked through their own fields, so that joining and leaving cost nothing. A flow is in one list at most. */
public class FlowList {
    public @Nullable FlowState first;

    public @Nullable FlowState last;

    public final void add(FlowState flow) {
        insertBefore(null, flow);
    }

    /** With no successor, at the end. */
    public final void insertBefore(@Nullable FlowState successor, FlowState flow) {
        FlowState predecessor = successor == null ? last : successor.previous;
        flow.list = this;
        join(predecessor, flow);
        join(flow, successor);
    }

    public final void remove(FlowState flow) {
        join(flow.previous, flow.next);
        flow.list = null;
        flow.previous = null;
        flow.next = null;
    }

    private void join(@Nullable FlowState before, @Nullable FlowState after) {
        if (before == null) {
            first = after;
        } else {
            before.next = after;
        }
        if (after == null) {
            last = before;
        } else {
            after.previous = before;
        }
    }
}
