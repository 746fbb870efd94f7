package dev.dormouse.runtime.internal.host;

import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.vm.Externals;
import org.jspecify.annotations.Nullable;

/** Tracks whether the story is running, and refuses the calls that a callback cannot safely make then. */
public final class ReentrancyGuard {
    /** The flow whose turn it is. */
    public @Nullable FlowState running;

    private final Externals externals;
    private boolean busy;

    public ReentrancyGuard(Externals externals) {
        this.externals = externals;
    }

    public boolean isBusy() {
        return busy;
    }

    /** For calls that run the story, or that need it to be stopped. */
    public void checkNotBusy(String action) {
        if (busy) {
            throw new IllegalStateException("cannot " + action + " from an external, an observer or a listener,"
                    + " as the story is in the middle of running; do it once that call has returned");
        }
    }

    public void enter(String action) {
        checkNotBusy(action);
        busy = true;
    }

    public void exit() {
        busy = false;
    }

    public void checkMayWrite(String action) {
        if (externals.isQueryRunning()) {
            throw new IllegalStateException("cannot " + action + " from a query, which may only read");
        }
    }

    @SuppressWarnings("ReferenceEquality")
    public void checkMayControl(FlowState flow, String action) {
        checkMayWrite(action);
        if (flow == running) {
            throw new IllegalStateException(
                    "cannot " + action + " now, as the flow `" + flow.name() + "` is in the middle of its turn");
        }
    }
}
