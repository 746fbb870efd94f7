package dev.dormouse.runtime.internal.turn;

import dev.dormouse.runtime.Budget;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.host.ListenerDispatcher;
import dev.dormouse.runtime.internal.ledger.WriteRecorder;
import dev.dormouse.runtime.internal.schedule.RunQueue;
import dev.dormouse.runtime.internal.schedule.Scheduler;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.world.WorldClock;

/** Runs one turn of each runnable flow, and records what they write in the ledger. */
public final class BatchRunner {
    private final Machine machine;
    private final WriteRecorder recorder;
    private final ListenerDispatcher listener;
    private final WorldClock clock;
    private final Scheduler scheduler;
    private final RunQueue runQueue;
    private final TurnRunner turns;
    private final StopHandlers stopHandlers;

    public BatchRunner(
            Machine machine,
            WriteRecorder recorder,
            ListenerDispatcher listener,
            WorldClock clock,
            Scheduler scheduler,
            RunQueue runQueue,
            TurnRunner turns,
            StopHandlers stopHandlers) {
        this.machine = machine;
        this.recorder = recorder;
        this.listener = listener;
        this.clock = clock;
        this.scheduler = scheduler;
        this.runQueue = runQueue;
        this.turns = turns;
        this.stopHandlers = stopHandlers;
    }

    /** Returns the number of turns that ran. Flows beyond the budget stay in the queue. */
    public int run(Budget budget) {
        stopHandlers.runAll();
        if (runQueue.isEmpty()) {
            return 0;
        }
        scheduler.beginBatch(clock.nowMillis());
        int count = 0;
        long steps = 0;
        recorder.begin();
        try {
            for (FlowState flow = runQueue.next(); flow != null; flow = runQueue.next()) {
                boolean ran = turns.run(flow, listener);
                steps += ran ? machine.steps() : 0;
                stopHandlers.runAll();
                if (ran && budget.isSpent(++count, steps)) {
                    break;
                }
            }
        } finally {
            scheduler.endBatch();
            recorder.end();
        }
        return count;
    }
}
