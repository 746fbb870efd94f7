package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.StoryError;

/** Counts what a turn outputs, and faults the flow when that passes the limit. */
final class OutputLimit {
    private static final int FREE_SCAN_LENGTH = 1000;

    private final int limit;
    private int spent;

    OutputLimit(int limit) {
        this.limit = limit;
    }

    void reset() {
        spent = 0;
    }

    /** Counts characters against the limit. Memory and work are charged in characters too. */
    void spend(int amount) {
        if (!trySpend(amount)) {
            throw new StoryError(
                    FaultCode.OUTPUT_LIMIT,
                    "this turn has put out more than " + limit + " characters; is there a loop with no way out?");
        }
    }

    boolean trySpend(int amount) {
        if (amount > limit - spent) {
            return false;
        }
        spent += amount;
        return true;
    }

    int shareUsed(int whole) {
        return (int) ((long) whole * spent / limit);
    }

    void refund(int amount) {
        spent = Math.max(0, spent - amount);
    }

    /**
     * Call this for each fragment that a backward scan passes, with its distance from the end. Charging for long scans
     * keeps a loop that piles up blanks or empty tags from taking quadratic time.
     */
    void chargeScan(int distance) {
        if (distance > FREE_SCAN_LENGTH) {
            spend(1);
        }
    }
}
