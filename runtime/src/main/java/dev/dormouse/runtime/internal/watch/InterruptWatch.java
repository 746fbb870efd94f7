package dev.dormouse.runtime.internal.watch;

import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.vm.Interrupt;

/** The watch of one armed interrupt. Its flow is not a member, since that also waits on something else. */
public final class InterruptWatch extends Watch {
    public final FlowState flow;
    public final Interrupt interrupt;

    InterruptWatch(FlowState flow, Interrupt interrupt) {
        this.flow = flow;
        this.interrupt = interrupt;
    }
}
