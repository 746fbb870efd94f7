package dev.dormouse.runtime.internal.watch;

import dev.dormouse.runtime.internal.flow.FlowState;
import org.jspecify.annotations.Nullable;

/**
 * The flows of a group that are runnable because the group's condition held: those whose turn order is from
 * {@link #key} up to {@link #until}. So a crowd that waits for one lock is woken, and sent back to sleep, in one step.
 */
public final class GroupWake extends HeapEntry {
    public final ConditionGroup group;
    public final long until;

    public GroupWake(ConditionGroup group, long until) {
        this.group = group;
        this.until = until;
    }

    public boolean covers(FlowState member) {
        return member.order >= key && member.order < until;
    }

    /** The first of the woken flows whose order is at least this. */
    public @Nullable FlowState firstFrom(long order) {
        FlowState member = group.ceiling(order);
        return member != null && member.order < until ? member : null;
    }
}
