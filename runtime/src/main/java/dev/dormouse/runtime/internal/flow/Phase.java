package dev.dormouse.runtime.internal.flow;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.internal.save.snapshot.SavedPhase;

/** Where a flow is in its life. A runnable flow's phase says how its turn begins. */
public enum Phase {
    /** At the place that it was spawned at or sent to, whose knot and stitch are yet to be counted. */
    STARTING(Flow.Status.RUNNABLE, SavedPhase.STARTING),
    /** In the middle of a turn that is being read line by line, or at the top of the story. */
    RUNNING(Flow.Status.RUNNABLE, SavedPhase.RUNNING),
    /** At a pass, its sleep's condition held, its time had come, or an interrupt was due. */
    WOKEN(Flow.Status.RUNNABLE, SavedPhase.WOKEN),
    /** Its policy was due at a pass. */
    POLICY_DUE(Flow.Status.RUNNABLE, SavedPhase.POLICY_DUE),
    PICKED(Flow.Status.RUNNABLE, SavedPhase.PICKED),
    /** At a pass, it was due to take a choice by itself, an interrupt was due, or checking its choices failed. */
    FALLBACK_DUE(Flow.Status.RUNNABLE, SavedPhase.FALLBACK_DUE),
    /** Its asynchronous external has answered, or must be asked again after a load. */
    ANSWERED(Flow.Status.RUNNABLE, SavedPhase.RUNNING),
    ASLEEP(Flow.Status.ASLEEP, SavedPhase.ASLEEP),
    CHOOSING(Flow.Status.CHOOSING, SavedPhase.CHOOSING),
    /** It makes its own choice, by {@code CHOOSE_BEST}, and none is open. */
    DECIDING(Flow.Status.ASLEEP, SavedPhase.CHOOSING),
    IDLE(Flow.Status.IDLE, SavedPhase.IDLE),
    AWAITING(Flow.Status.AWAITING, SavedPhase.RUNNING),
    DONE(Flow.Status.DONE, SavedPhase.DONE),
    ENDED(Flow.Status.ENDED, SavedPhase.ENDED),
    STOPPED(Flow.Status.STOPPED, SavedPhase.STOPPED),
    FAULTED(Flow.Status.FAULTED, SavedPhase.FAULTED);

    public final Flow.Status status;

    private final SavedPhase saved;

    Phase(Flow.Status status, SavedPhase saved) {
        this.saved = saved;
        this.status = status;
    }

    public boolean isRunnable() {
        return status == Flow.Status.RUNNABLE;
    }

    /** For a phase in which a flow waits: the one that a wake pass moves it to. */
    public Phase whenWoken() {
        return this == IDLE ? POLICY_DUE : this == ASLEEP ? WOKEN : FALLBACK_DUE;
    }

    public boolean isAsleep() {
        return this == ASLEEP || this == IDLE || this == DECIDING;
    }

    /** Whether the flow is at a sleep or at choices, and has not yet begun its next turn. */
    public boolean isInterruptible() {
        return switch (this) {
            case ASLEEP, WOKEN, CHOOSING, DECIDING, PICKED, FALLBACK_DUE -> true;
            default -> false;
        };
    }

    public SavedPhase toSaved() {
        return saved;
    }

    /** Of the phases that are saved alike, the first. */
    public static Phase of(SavedPhase saved) {
        for (Phase phase : values()) {
            if (phase.saved == saved) {
                return phase;
            }
        }
        throw new AssertionError(saved);
    }
}
