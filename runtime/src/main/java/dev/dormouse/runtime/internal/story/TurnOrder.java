package dev.dormouse.runtime.internal.story;

import java.util.Comparator;

/** The order in which flows take turns. */
final class TurnOrder implements Comparator<FlowState> {
    static final TurnOrder INSTANCE = new TurnOrder();

    private TurnOrder() {}

    @Override
    public int compare(FlowState a, FlowState b) {
        return Long.compare(a.ticket, b.ticket);
    }
}
