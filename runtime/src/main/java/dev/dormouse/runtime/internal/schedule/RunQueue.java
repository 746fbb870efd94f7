package dev.dormouse.runtime.internal.schedule;

import dev.dormouse.runtime.internal.flow.FlowList;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.TurnOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The runnable flows. Those that arrive during a batch wait for the next one. */
public final class RunQueue {
    private final FlowList ready = new FlowList();
    private final FlowList arrivals = new FlowList();

    void add(FlowState flow) {
        arrivals.add(flow);
    }

    /** Merges the arrivals into the batch that is about to run, in turn order. */
    public void admitArrivals() {
        if (arrivals.first == null) {
            return;
        }
        List<FlowState> sorted = new ArrayList<>();
        for (FlowState flow = arrivals.first; flow != null; flow = arrivals.first) {
            arrivals.remove(flow);
            sorted.add(flow);
        }
        sorted.sort(TurnOrder.INSTANCE);
        FlowState successor = ready.first;
        for (FlowState flow : sorted) {
            if (ready.last != null && ready.last.order < flow.order) {
                successor = null;
            }
            while (successor != null && successor.order < flow.order) {
                successor = successor.next;
            }
            ready.insertBefore(successor, flow);
        }
    }

    /** The batch's next flow, which leaves the queue when its turn changes its phase. */
    public @Nullable FlowState next() {
        return ready.first;
    }
}
