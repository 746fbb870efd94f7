package dev.dormouse.runtime.internal.ledger;

import dev.dormouse.runtime.internal.world.CellSet;

/**
 * Collects the delta, the set of cells written since the last drain, and knows whether it is complete. If the world's
 * stamp advanced outside a record, there was a foreign write: one whose cell is unknown.
 */
public final class Ledger {
    /** How far the delta since the last drain can be trusted. */
    public enum DeltaStatus {
        /** Nothing was recorded, and nothing was written. */
        UNCHANGED,
        /** The delta has every cell that was written. It may be empty. */
        COMPLETE,
        /** A write went unrecorded, so any cell may have changed. */
        INCOMPLETE
    }

    private CellSet pending;
    private CellSet drained;
    private long knownStamp;
    private boolean recorded;
    private boolean foreign;

    public Ledger(int cellCount, long stamp) {
        pending = new CellSet(cellCount);
        drained = new CellSet(cellCount);
        knownStamp = stamp;
    }

    /** Records the cells whose writing moved the stamp from one value to the other. */
    public void record(long stampBefore, CellSet written, long stampAfter) {
        // Compared first, or the new stamp would hide a write that came before it.
        if (stampBefore != knownStamp) {
            noteDirectWrite();
        }
        pending.addAll(written);
        knownStamp = stampAfter;
        recorded = true;
    }

    public void noteDirectWrite() {
        foreign = true;
    }

    /** The status that {@link #drain} would return now. */
    public DeltaStatus peek(long stamp) {
        if (foreign || stamp != knownStamp) {
            return DeltaStatus.INCOMPLETE;
        }
        return recorded ? DeltaStatus.COMPLETE : DeltaStatus.UNCHANGED;
    }

    /** The cells recorded since the last drain. */
    public CellSet pending() {
        return pending;
    }

    /** Returns the status and starts a new delta. If the status is complete, {@link #delta} has the cells. */
    public DeltaStatus drain(long stamp) {
        DeltaStatus status = peek(stamp);
        CellSet spare = drained;
        drained = pending;
        pending = spare;
        pending.clear();
        if (status == DeltaStatus.INCOMPLETE) {
            drained.clear();
        }
        knownStamp = stamp;
        recorded = false;
        foreign = false;
        return status;
    }

    /** The cells of the last drain; none unless its status was complete. */
    public CellSet delta() {
        return drained;
    }
}
