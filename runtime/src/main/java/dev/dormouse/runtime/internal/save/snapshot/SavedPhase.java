package dev.dormouse.runtime.internal.save.snapshot;

/** The scheduler's phases, by the same names, but for the two in which a flow cannot be saved. */
public enum SavedPhase {
    STARTING,
    RUNNING,
    WOKEN,
    SUMMONED,
    PICKED,
    CORNERED,
    ASLEEP,
    CHOOSING,
    IDLE,
    DONE,
    ENDED,
    STOPPED,
    FAULTED;

    public boolean isFinished() {
        return compareTo(DONE) >= 0;
    }
}
