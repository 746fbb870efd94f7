package dev.dormouse.cli.tools.explore;

import dev.dormouse.runtime.Budget;
import java.util.function.BooleanSupplier;

/** Counts what one run costs, in units of about one divert, and ends the run when that is too much. */
final class RunBudget implements Budget {
    /** More than the limit on one turn's steps, so that a run always lasts until an endless loop has faulted. */
    static final long MAX_PER_RUN = 25_000_000;

    static final int PER_COVERAGE_POINT = 4;
    static final int PER_CHECK = 10;
    static final int PER_FLOW_LOOKED_AT = 10;

    private static final int PER_TURN = 50;

    /** Thrown through the story to stop the run. The story cannot be used afterwards. */
    static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Exhausted() {
            super(null, null, false, false);
        }
    }

    private final BooleanSupplier outOfTime;
    private long allowed;
    private long spent;
    private long stepsInBatch;

    RunBudget(long allowed, BooleanSupplier outOfTime) {
        this.allowed = allowed;
        this.outOfTime = outOfTime;
    }

    long spent() {
        return spent;
    }

    void add(long units) {
        spent += units;
    }

    /** Ends the run after the present turn. */
    void exhaust() {
        allowed = 0;
    }

    /** Throws {@link Exhausted} if the run must end. */
    void check() {
        if (spent >= allowed || outOfTime.getAsBoolean()) {
            throw new Exhausted();
        }
    }

    /**
     * Throws instead of returning true, because a batch that ended early would continue differently from {@code play}.
     */
    @Override
    public boolean isSpent(int turns, long steps) {
        spent += PER_TURN + steps - (turns == 1 ? 0 : stepsInBatch);
        stepsInBatch = steps;
        check();
        return false;
    }
}
