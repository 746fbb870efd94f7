package dev.dormouse.cli.server;

/**
 * Chooses when in each interval a room ticks. Rooms tick in groups, because a core that wakes for one tick spends most
 * of its time filling its caches. The groups are spread over the interval, so that their patches do not queue.
 */
final class TickPhases {
    static final int PHASES = 10;
    static final int GROUP_ROOMS = 16;

    private final long intervalNanos;
    private final int[] rooms = new int[PHASES];

    TickPhases(long intervalNanos) {
        this.intervalNanos = intervalNanos;
    }

    /** Adds a room to the first group that has space, or else to the smallest. Returns its phase. */
    int add() {
        int chosen = 0;
        for (int phase = 1; phase < PHASES && rooms[chosen] >= GROUP_ROOMS; phase++) {
            chosen = rooms[phase] < rooms[chosen] ? phase : chosen;
        }
        rooms[chosen]++;
        return chosen;
    }

    void remove(int phase) {
        rooms[phase]--;
    }

    /** A late room skips the ticks that it missed, so that catching up cannot starve other rooms. */
    long nanosUntilTick(int phase, long nowNanos) {
        return intervalNanos - Math.floorMod(nowNanos - phase * intervalNanos / PHASES, intervalNanos);
    }
}
