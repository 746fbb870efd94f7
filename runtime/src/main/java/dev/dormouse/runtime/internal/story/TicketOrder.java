package dev.dormouse.runtime.internal.story;

import java.util.Comparator;

/** The order in which flows take turns. */
final class TicketOrder implements Comparator<FlowState> {
    static final TicketOrder INSTANCE = new TicketOrder();

    private TicketOrder() {}

    @Override
    public int compare(FlowState a, FlowState b) {
        return Long.compare(a.ticket, b.ticket);
    }
}
