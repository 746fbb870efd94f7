package dev.dormouse.cli.play.local;

import dev.dormouse.runtime.Budget;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.internal.value.FaultCode;

/**
 * Ends the batch early when a story keeps reaching its limit on flows or memory. A flow that faults frees a little, so
 * millions of others would otherwise each hit the same fault.
 */
final class FlowLimitMonitor implements Budget {
    private static final int MAX_FAULTS = 5;

    private final Budget meter;
    private int faults;
    private long steps;

    /** The meter is asked after each turn too. */
    FlowLimitMonitor(Budget meter) {
        this.meter = meter;
    }

    void reset() {
        faults = 0;
    }

    void note(Fault fault) {
        faults += fault.code().equals(FaultCode.FLOW_LIMIT.id()) || fault.code().equals(FaultCode.MEMORY_LIMIT.id())
                ? 1
                : 0;
    }

    /** Returns the steps of the last batch, once. */
    long takeSteps() {
        long taken = steps;
        steps = 0;
        return taken;
    }

    boolean isTripped() {
        return faults >= MAX_FAULTS;
    }

    @Override
    public boolean isSpent(int turns, long steps) {
        this.steps = steps;
        return meter.isSpent(turns, steps) || isTripped();
    }
}
