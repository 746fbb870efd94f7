package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Budget;
import dev.dormouse.runtime.internal.host.ListenerDispatcher;
import dev.dormouse.runtime.internal.host.Observers;
import dev.dormouse.runtime.internal.host.ReentrancyGuard;
import dev.dormouse.runtime.internal.ledger.WriteRecorder;
import dev.dormouse.runtime.internal.turn.BatchRunner;
import dev.dormouse.runtime.internal.turn.StopHandlers;
import dev.dormouse.runtime.internal.wake.WakePass;
import dev.dormouse.runtime.internal.watch.Counters;
import dev.dormouse.runtime.internal.world.WorldClock;
import java.time.Duration;

/** A tick, and its three parts for a host that runs them separately: the clock, the wake pass and the batch. */
final class Ticker {
    private final WorldClock clock;
    private final WriteRecorder recorder;
    private final Counters counters;
    private final ReentrancyGuard guard;
    private final ListenerDispatcher listener;
    private final Observers observers;
    private final HostVariables variables;
    private final WakePass wakePass;
    private final BatchRunner batch;
    private final StopHandlers stopHandlers;
    private final HostTables tables;

    Ticker(
            WorldClock clock,
            WriteRecorder recorder,
            Counters counters,
            ReentrancyGuard guard,
            ListenerDispatcher listener,
            Observers observers,
            HostVariables variables,
            WakePass wakePass,
            BatchRunner batch,
            StopHandlers stopHandlers,
            HostTables tables) {
        this.clock = clock;
        this.recorder = recorder;
        this.counters = counters;
        this.guard = guard;
        this.listener = listener;
        this.observers = observers;
        this.variables = variables;
        this.wakePass = wakePass;
        this.batch = batch;
        this.stopHandlers = stopHandlers;
        this.tables = tables;
    }

    int tick(Duration elapsed, Budget budget) {
        guard.enter("tick");
        int count;
        try {
            moveClock(elapsed);
            counters.ticks++;
            wakePass.run();
            count = batch.run(budget);
        } finally {
            guard.exit();
        }
        listener.throwDeferred();
        return count;
    }

    void advance(Duration elapsed) {
        guard.enter("move the clock");
        try {
            moveClock(elapsed);
            stopHandlers.runAll();
        } finally {
            guard.exit();
        }
        listener.throwDeferred();
    }

    void runWakePass() {
        guard.enter("run a wake pass");
        try {
            wakePass.run();
            stopHandlers.runAll();
        } finally {
            guard.exit();
        }
        listener.throwDeferred();
    }

    int runBatch(Budget budget) {
        guard.enter("run a batch");
        int count;
        try {
            count = batch.run(budget);
        } finally {
            guard.exit();
        }
        listener.throwDeferred();
        return count;
    }

    /** Also applies the host's queued writes. The ledger records both. */
    private void moveClock(Duration elapsed) {
        recorder.begin();
        try {
            clock.advance(elapsed);
            variables.applyQueued();
            IllegalStateException tableIsFull = tables.applyQueued();
            if (tableIsFull != null) {
                listener.defer(tableIsFull);
            }
            observers.notifyForHost();
        } finally {
            recorder.end();
        }
    }
}
