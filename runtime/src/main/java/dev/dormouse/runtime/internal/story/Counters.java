package dev.dormouse.runtime.internal.story;

/** The counters of {@link Stats} that run from the start. */
final class Counters {
    long ticks;
    long coarsePasses;
    long conditionChecks;
    long wakes;

    void clear() {
        ticks = 0;
        coarsePasses = 0;
        conditionChecks = 0;
        wakes = 0;
    }
}
