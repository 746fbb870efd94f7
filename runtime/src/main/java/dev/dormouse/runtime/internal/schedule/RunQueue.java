package dev.dormouse.runtime.internal.schedule;

import dev.dormouse.runtime.internal.flow.FlowSet;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.watch.ConditionGroup;
import dev.dormouse.runtime.internal.watch.GroupWake;
import dev.dormouse.runtime.internal.watch.MinHeap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The runnable flows, in turn order. Those that arrive during a batch wait for the next one. */
public final class RunQueue {
    private final MinHeap<GroupWake> groups = new MinHeap<>();

    /** Groups whose condition was found false in this batch. It stays false until some other flow does something. */
    private final List<GroupWake> blocked = new ArrayList<>();

    private FlowSet ready = new FlowSet();
    private FlowSet arrivals = new FlowSet();

    /** The order of the flow that the batch has reached. */
    private long position;

    /** Outside a batch: whether no flow is runnable. */
    public boolean isEmpty() {
        return arrivals.isEmpty() && next() == null;
    }

    void add(FlowState flow) {
        arrivals.add(flow);
    }

    /** For a flow that was woken with its group, and so already belongs to the batch. */
    void addToBatch(FlowState flow) {
        ready.add(flow);
    }

    /** Makes every flow of a group runnable that has an order below the limit. */
    void add(ConditionGroup group, long until) {
        if (group.wake != null) {
            remove(group.wake);
        }
        group.wake = new GroupWake(group, until);
        groups.add(group.wake);
    }

    void remove(GroupWake wake) {
        groups.remove(wake);
        wake.group.wake = null;
    }

    @Nullable
    GroupWake anyGroup() {
        return groups.peek();
    }

    /** Merges the arrivals into the batch that is about to run. */
    void admitArrivals() {
        if (ready.isEmpty()) {
            FlowSet empty = ready;
            ready = arrivals;
            arrivals = empty;
        }
        for (FlowState flow = arrivals.first(); flow != null; flow = arrivals.first()) {
            arrivals.remove(flow);
            ready.add(flow);
        }
    }

    /** The batch's next flow, which leaves the queue when its turn changes its phase. */
    public @Nullable FlowState next() {
        FlowState flow = ready.first();
        long limit = flow == null ? Long.MAX_VALUE : flow.order;
        for (GroupWake wake = groups.peekUpTo(limit); wake != null; wake = groups.peekUpTo(limit)) {
            FlowState member = wake.firstFrom(wake.key);
            if (member == null) {
                remove(wake);
            } else {
                groups.changeKey(wake, member.order);
                if (groups.peekUpTo(limit) == wake) {
                    flow = member;
                    break;
                }
            }
        }
        if (flow == null) {
            for (int i = 0; i < blocked.size(); i++) {
                remove(blocked.get(i));
            }
            blocked.clear();
        } else {
            position = flow.order;
        }
        return flow;
    }

    void block(GroupWake wake) {
        groups.remove(wake);
        blocked.add(wake);
    }

    /** The world may be about to change. Members that the batch has passed are asleep, and the others are due a check. */
    void unblock() {
        if (!blocked.isEmpty()) {
            for (GroupWake wake : blocked) {
                wake.key = position + 1;
                groups.add(wake);
            }
            blocked.clear();
        }
    }

    /** How many flows have been woken with their groups. This walks over them. */
    int countWokenWithGroups() {
        int count = 0;
        for (int i = 0; i < groups.size(); i++) {
            GroupWake wake = groups.get(i);
            for (FlowState flow = wake.firstFrom(wake.key); flow != null; flow = wake.firstFrom(flow.order + 1)) {
                count++;
            }
        }
        return count;
    }
}
