package dev.dormouse.runtime;

/** Ends a batch early, between two turns. The flows that were left out stay runnable, in their order. */
@FunctionalInterface
public interface Budget {
    /** Lets every runnable flow have its turn. */
    Budget UNLIMITED = new Budget() {
        @Override
        public boolean isSpent(int turns, long steps) {
            return false;
        }
    };

    /**
     * Asked after each turn, so a batch always runs at least one. To fit a frame, look at the game's own clock here.
     *
     * @param turns how many turns this batch has run
     * @param steps how many diverts, loops and calls they took
     * @return whether to stop
     */
    boolean isSpent(int turns, long steps);
}
