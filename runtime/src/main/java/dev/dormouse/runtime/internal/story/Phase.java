package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Flow;

/** Where a flow is in its life. A runnable flow's phase says how its turn begins. */
enum Phase {
    /** At the place that it was spawned at or sent to, whose knot and stitch are yet to be counted. */
    STARTING(Flow.Status.RUNNABLE),
    /** In the middle of a turn that is being read line by line, or at the top of the story. */
    RUNNING(Flow.Status.RUNNABLE),
    /** Its sleep's condition held at a pass, or its time has come. */
    WOKEN(Flow.Status.RUNNABLE),
    /** Its policy was due at a pass. */
    POLICY_DUE(Flow.Status.RUNNABLE),
    PICKED(Flow.Status.RUNNABLE),
    /** At a pass, its live choices came down to the fallback, or checking them went wrong. */
    FALLBACK_DUE(Flow.Status.RUNNABLE),
    /** Its asynchronous external has answered. */
    ANSWERED(Flow.Status.RUNNABLE),
    ASLEEP(Flow.Status.ASLEEP),
    CHOOSING(Flow.Status.CHOOSING),
    IDLE(Flow.Status.IDLE),
    AWAITING(Flow.Status.AWAITING),
    DONE(Flow.Status.DONE),
    ENDED(Flow.Status.ENDED),
    STOPPED(Flow.Status.STOPPED),
    FAULTED(Flow.Status.FAULTED);

    final Flow.Status status;

    Phase(Flow.Status status) {
        this.status = status;
    }

    boolean isRunnable() {
        return status == Flow.Status.RUNNABLE;
    }

    boolean isAsleep() {
        return this == ASLEEP || this == IDLE;
    }
}
