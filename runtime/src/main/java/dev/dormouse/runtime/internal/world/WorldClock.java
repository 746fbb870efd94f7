package dev.dormouse.runtime.internal.world;

import dev.dormouse.runtime.internal.program.CellLayout;
import java.time.Duration;

/** World time: whole milliseconds in a cell of the world, and the fraction that has not yet made a millisecond. */
public final class WorldClock {
    private static final int NANOS_PER_MILLI = 1_000_000;

    /** Time that has elapsed beyond the whole milliseconds. */
    public int carriedNanos;

    private final World world;
    private final int cell;

    public WorldClock(World world, CellLayout layout) {
        this.world = world;
        cell = layout.clock();
    }

    public long nowMillis() {
        return world.value(cell);
    }

    /**
     * Moves the clock forward.
     *
     * @throws IllegalArgumentException if the time is negative, or would take the clock past its end
     */
    public void advance(Duration elapsed) {
        checkMayAdvance(elapsed);
        long now = nowMillis();
        int nanos = carriedNanos + elapsed.getNano();
        carriedNanos = nanos % NANOS_PER_MILLI;
        world.write(cell, now + elapsed.getSeconds() * 1000 + nanos / NANOS_PER_MILLI, null);
    }

    public void checkMayAdvance(Duration elapsed) {
        if (elapsed.isNegative() || elapsed.getSeconds() >= (CellLayout.LAST_MILLI - nowMillis()) / 1000 - 1) {
            throw new IllegalArgumentException(
                    "the clock cannot move by " + elapsed + ": it runs forward from 0, for about a million years");
        }
    }
}
