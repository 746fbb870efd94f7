package dev.dormouse.runtime.internal.flow;

import dev.dormouse.runtime.internal.vm.Fiber;

/** Runs a function as a flow, with its name, player, cells and extras, and leaves the flow's own stack alone. */
public final class StandIn extends Fiber {
    public final FlowState flow;

    public StandIn(FlowState flow) {
        this.flow = flow;
        locals = flow.locals;
        extras = flow.extras;
        player = flow.player;
        origin = flow.origin;
    }

    @Override
    public String name() {
        return flow.name();
    }

    @Override
    public boolean isStandIn() {
        return true;
    }
}
