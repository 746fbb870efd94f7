package dev.dormouse.runtime.internal.schedule;

import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.vm.Machine;
import org.jspecify.annotations.Nullable;

/** The flow that stays loaded in the machine between two lines, so that it is not stored and loaded for each. */
public final class ResidentFlow {
    private @Nullable FlowState flow;

    private final Machine machine;

    public ResidentFlow(Machine machine) {
        this.machine = machine;
    }

    public void keep(FlowState loaded) {
        flow = loaded;
    }

    /** Frees the machine for a flow. Returns true if that flow is still loaded in it. */
    @SuppressWarnings("ReferenceEquality")
    public boolean claim(FlowState next) {
        if (flow == next) {
            flow = null;
            return true;
        }
        evict();
        return false;
    }

    /** Writes the resident flow's state back to its own fields, and frees the machine. */
    public void evict() {
        if (flow != null) {
            machine.store();
            flow = null;
        }
    }

    /** Frees the machine without storing, for a flow whose position is about to be replaced. */
    @SuppressWarnings("ReferenceEquality")
    void forget(FlowState replaced) {
        if (flow == replaced) {
            flow = null;
        }
    }
}
