package dev.dormouse.runtime.internal.flow;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The order in which flows take turns. */
public final class TurnOrder implements Comparator<FlowState> {
    public static final TurnOrder INSTANCE = new TurnOrder();

    private TurnOrder() {}

    /** Sorts numbers that hold a flow's order and its index, since comparing many flows keeps missing the cache. */
    static List<FlowState> sorted(List<FlowState> flows) {
        int indexBits = Integer.SIZE - Integer.numberOfLeadingZeros(flows.size());
        long[] keys = new long[flows.size()];
        for (int i = 0; i < keys.length; i++) {
            long order = flows.get(i).order;
            if (order > Long.MAX_VALUE >> indexBits) {
                flows.sort(INSTANCE);
                return flows;
            }
            keys[i] = order << indexBits | i;
        }
        Arrays.sort(keys);
        List<FlowState> sorted = new ArrayList<>(keys.length);
        for (long key : keys) {
            sorted.add(flows.get((int) key & ((1 << indexBits) - 1)));
        }
        return sorted;
    }

    @Override
    public int compare(FlowState a, FlowState b) {
        return Long.compare(a.order, b.order);
    }
}
