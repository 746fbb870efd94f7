package dev.dormouse.runtime.internal.save.snapshot;

/** The scheduler's phases, as a save knows them. */
public enum SavedPhase {
    STARTING("starting"),
    RUNNING("running"),
    WOKEN("woken"),
    POLICY_DUE("summoned"),
    PICKED("picked"),
    FALLBACK_DUE("cornered"),
    ASLEEP("asleep"),
    CHOOSING("choosing"),
    IDLE("idle"),
    DONE("done"),
    ENDED("ended"),
    STOPPED("stopped"),
    FAULTED("faulted");

    private final String spelling;

    SavedPhase(String spelling) {
        this.spelling = spelling;
    }

    /** The word in a save, which never changes. */
    public String spelling() {
        return spelling;
    }

    public boolean isFinished() {
        return compareTo(DONE) >= 0;
    }
}
