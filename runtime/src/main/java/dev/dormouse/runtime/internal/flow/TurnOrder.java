package dev.dormouse.runtime.internal.flow;

import java.util.Comparator;

/** The order in which flows take turns. */
public final class TurnOrder implements Comparator<FlowState> {
    public static final TurnOrder INSTANCE = new TurnOrder();

    private TurnOrder() {}

    @Override
    public int compare(FlowState a, FlowState b) {
        return Long.compare(a.order, b.order);
    }
}
