package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.internal.vm.Externals;
import org.jspecify.annotations.Nullable;

/** Knows what the story is in the middle of, and refuses the calls from host code that would upset it. */
final class ReentrancyGuard {
    /** The flow whose turn it is. */
    @Nullable
    FlowState running;

    private final Externals externals;
    private boolean driving;

    ReentrancyGuard(Externals externals) {
        this.externals = externals;
    }

    boolean isDriving() {
        return driving;
    }

    /** For what runs the story, or needs it at rest. */
    void checkAtRest(String action) {
        if (driving) {
            throw new IllegalStateException("cannot " + action + " from an external, an observer or a listener,"
                    + " as the story is in the middle of running; do it once that call has returned");
        }
    }

    void beginDriving(String action) {
        checkAtRest(action);
        driving = true;
    }

    void endDriving() {
        driving = false;
    }

    void checkMayChange(String action) {
        if (externals.isQueryRunning()) {
            throw new IllegalStateException("cannot " + action + " from a query, which may only read");
        }
    }

    @SuppressWarnings("ReferenceEquality")
    void checkMayDirect(FlowState flow, String action) {
        checkMayChange(action);
        if (flow == running) {
            throw new IllegalStateException(
                    "cannot " + action + " now, as the flow `" + flow.name() + "` is in the middle of its turn");
        }
    }
}
