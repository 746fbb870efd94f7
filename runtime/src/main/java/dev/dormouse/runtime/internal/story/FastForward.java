package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Budget;
import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.schedule.RunQueue;
import dev.dormouse.runtime.internal.watch.MinHeap;
import dev.dormouse.runtime.internal.watch.Timer;
import dev.dormouse.runtime.internal.watch.WatchIndex;
import dev.dormouse.runtime.internal.world.WorldClock;
import java.time.Duration;

/** Passes time by stopping at each moment when something falls due, so that it costs by what happens. */
final class FastForward {
    /** How far time moves at once while some condition reads the clock in a way that gives no deadline. */
    private static final long STEP_MILLIS = 100;

    private static final int MAX_TICKS_TO_SETTLE = 10_000;

    private final WorldClock clock;
    private final WatchIndex index;
    private final MinHeap<Timer> timers;
    private final RunQueue runQueue;
    private final Ticker ticker;

    FastForward(WorldClock clock, WatchIndex index, MinHeap<Timer> timers, RunQueue runQueue, Ticker ticker) {
        this.clock = clock;
        this.index = index;
        this.timers = timers;
        this.runQueue = runQueue;
        this.ticker = ticker;
    }

    /** Returns 0 if a tick has work to do now, and {@link Long#MAX_VALUE} if time alone will change nothing. */
    long millisUntilDue() {
        if (!runQueue.isEmpty() || index.hasQueued()) {
            return 0;
        }
        Timer timer = timers.peek();
        long due =
                Math.min(timer == null ? Long.MAX_VALUE : timer.deadlineMillis(), index.nextClockTrigger(STEP_MILLIS));
        return due == Long.MAX_VALUE ? due : Math.max(0, due - clock.nowMillis());
    }

    int run(Duration elapsed) {
        clock.checkMayAdvance(elapsed);
        long turns = 0;
        Duration left = elapsed;
        Duration step = Duration.ZERO;
        int ticksAllowed = MAX_TICKS_TO_SETTLE;
        while (true) {
            int ran = ticker.tick(step, Budget.UNLIMITED);
            turns += ran;
            for (int ticks = 1; ticks < ticksAllowed && (ran > 0 || index.hasQueued()); ticks++) {
                ran = ticker.tick(Duration.ZERO, Budget.UNLIMITED);
                turns += ran;
            }
            if (left.isZero()) {
                return (int) Math.min(turns, Integer.MAX_VALUE);
            }
            // A story that never settles, such as one that loops on SLEEP_FOR(0), gets one tick for each step.
            long untilDue = ran > 0 ? 0 : millisUntilDue();
            ticksAllowed = untilDue == 0 ? 1 : MAX_TICKS_TO_SETTLE;
            step = Duration.ofMillis(untilDue == 0 ? STEP_MILLIS : Math.min(untilDue, CellLayout.LAST_MILLI));
            step = step.compareTo(left) < 0 ? step : left;
            left = left.minus(step);
        }
    }
}
