package dev.dormouse.cli.server;

import java.util.function.Supplier;

/**
 * Decides from the heap's use whether another room fits. Garbage counts as used until it is collected, so the guard
 * collects before it says no. The gap between each pair of fractions keeps those collections rare.
 */
final class HeapGuard {
    static final String FULL = "the server is full: it has no memory for another room";

    private static final double CHECK_ADMISSION_ABOVE = 0.6;
    private static final double ADMIT_BELOW = 0.5;

    /** A collector wastes part of the heap, so Java runs out well before all of it counts as used. */
    private static final double CHECK_EXHAUSTION_ABOVE = 0.75;

    private static final double EXHAUSTED_ABOVE = 0.68;

    /** While the server is full, visitors can make it spend no more than a twentieth of its time collecting. */
    private static final int PAUSES_BETWEEN_RECHECKS = 20;

    /** There is no memory for a room. */
    static final class FullException extends RuntimeException {
        private static final long serialVersionUID = 1;

        FullException(String message) {
            super(message, null, false, false);
        }
    }

    private boolean full;
    private long recheckMillis;

    /** Runs one allocation at a time, so that a crowd cannot all pass the same check. */
    synchronized <T> T admit(Supplier<T> allocation) {
        long now = Rooms.nowMillis();
        if (full ? now >= recheckMillis : used() > CHECK_ADMISSION_ABOVE) {
            full = usedAfterCollection() > ADMIT_BELOW;
            recheckMillis = now + PAUSES_BETWEEN_RECHECKS * (1 + Rooms.nowMillis() - now);
        }
        if (full) {
            throw new FullException(FULL);
        }
        return allocation.get();
    }

    /** Makes the next admission look again. */
    synchronized void onEviction() {
        recheckMillis = Long.MIN_VALUE;
    }

    /** Whether the rooms that were admitted have since grown so much that one must go. */
    boolean isExhausted() {
        return used() > CHECK_EXHAUSTION_ABOVE && usedAfterCollection() > EXHAUSTED_ABOVE;
    }

    private static double usedAfterCollection() {
        System.gc();
        return used();
    }

    private static double used() {
        Runtime java = Runtime.getRuntime();
        return (double) (java.totalMemory() - java.freeMemory()) / (double) java.maxMemory();
    }
}
