package dev.dormouse.runtime.internal.watch;

import dev.dormouse.runtime.Stats;

/** The counters of {@link Stats} that run from the start. */
public final class Counters {
    public long ticks;
    public long coarsePasses;
    public long conditionChecks;
    public long wakes;

    /** Not among the stats, and never cleared. */
    public long interruptsReadied;

    public void clear() {
        ticks = 0;
        coarsePasses = 0;
        conditionChecks = 0;
        wakes = 0;
    }
}
