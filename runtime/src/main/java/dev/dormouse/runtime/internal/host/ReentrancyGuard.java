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

    /** The thread that is running the story, or that ran it last. It is not locked, so a race may go unnoticed. */
    private Thread thread = Thread.currentThread();

    public ReentrancyGuard(Externals externals) {
        this.externals = externals;
    }

    public boolean isBusy() {
        return busy;
    }

    /** For calls that run the story, or that need it to be stopped. */
    public void checkNotBusy(String action) {
        checkThread();
        if (busy) {
            throw new IllegalStateException("cannot " + action + " from an external, an observer or a listener,"
                    + " as the story is in the middle of running; do it once that call has returned");
        }
    }

    public void enter(String action) {
        checkNotBusy(action);
        // Storing a reference costs more than comparing it, because of the collector's bookkeeping.
        if (!isOnStoryThread()) {
            thread = Thread.currentThread();
        }
        busy = true;
    }

    public void exit() {
        busy = false;
    }

    public void checkMayWrite(String action) {
        checkThread();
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

    @SuppressWarnings("ReferenceEquality")
    public boolean isOnStoryThread() {
        return thread == Thread.currentThread();
    }

    public void checkThread() {
        if (busy && !isOnStoryThread()) {
            throw new IllegalStateException(
                    "the story is running on the thread `" + thread.getName()
                            + "`, and two threads cannot use it at once; from another thread, call only `queue` and `requestSave`");
        }
    }

    /** Any thread may queue a write. */
    public void checkMayQueue() {
        if (isOnStoryThread()) {
            checkMayWrite("queue a write");
        }
    }

    /** Whether the host's code is being run by an external, on the story's thread. */
    public boolean isInExternal() {
        return externals.depth() > 0 && isOnStoryThread();
    }

    public boolean isInQuery() {
        return externals.isQueryRunning();
    }
}
