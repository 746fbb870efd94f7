package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Budget;
import dev.dormouse.runtime.CallResult;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.CellLayout;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The ways to make a story run: a flow's lines, a function for the host, and the three steps of a tick. */
final class Drivers {
    private static final int NANOS_PER_MILLI = 1_000_000;

    /** What has elapsed beyond the clock's whole milliseconds. */
    int carriedNanos;

    private final Engine engine;
    private final ReentrancyGuard guard;
    private final TurnRunner turns;

    Drivers(Engine engine, ReentrancyGuard guard, TurnRunner turns) {
        this.engine = engine;
        this.guard = guard;
        this.turns = turns;
    }

    @Nullable
    Line nextLine(FlowState flow) {
        read(flow, null);
        return turns.takeLine();
    }

    void nextLines(FlowState flow, Consumer<? super Line> reader) {
        read(flow, Objects.requireNonNull(reader));
    }

    /** Runs a flow outside any batch, so its writes are not recorded. */
    private void read(FlowState flow, @Nullable Consumer<? super Line> reader) {
        guard.beginDriving("ask for lines");
        try {
            turns.takeLine();
            boolean goesOn = true;
            while (goesOn) {
                if (flow.phase == Phase.AWAITING) {
                    engine.wakePass.takeAnswerOf(flow);
                }
                goesOn = flow.phase.isRunnable() && turns.take(flow, reader) && flow.phase == Phase.AWAITING;
            }
        } finally {
            guard.endDriving();
        }
        engine.events.throwHeld();
    }

    CallResult call(FlowState flow, String function, Value[] arguments) {
        guard.beginDriving("call a function");
        CallResult result;
        try {
            turns.evict();
            result = new HostCall(engine, flow).run(function, List.of(arguments));
        } finally {
            guard.endDriving();
        }
        engine.events.throwHeld();
        return result;
    }

    int tick(Duration elapsed, Budget budget) {
        guard.beginDriving("tick");
        int count;
        try {
            moveClock(elapsed);
            engine.tally.ticks++;
            engine.wakePass.run();
            count = batch(budget);
        } finally {
            guard.endDriving();
        }
        engine.events.throwHeld();
        return count;
    }

    void advance(Duration elapsed) {
        guard.beginDriving("move the clock");
        try {
            moveClock(elapsed);
        } finally {
            guard.endDriving();
        }
        engine.events.throwHeld();
    }

    void runWakePass() {
        guard.beginDriving("run a wake pass");
        try {
            engine.wakePass.run();
        } finally {
            guard.endDriving();
        }
        engine.events.throwHeld();
    }

    int runBatch(Budget budget) {
        guard.beginDriving("run a batch");
        int count;
        try {
            count = batch(budget);
        } finally {
            guard.endDriving();
        }
        engine.events.throwHeld();
        return count;
    }

    private void moveClock(Duration elapsed) {
        long now = engine.nowMillis();
        if (elapsed.isNegative() || elapsed.toSeconds() >= (CellLayout.LAST_MILLI - now) / 1000 - 1) {
            throw new IllegalArgumentException(
                    "the clock cannot move by " + elapsed + ": it runs forward from 0, for" + " about a million years");
        }
        int nanos = carriedNanos + elapsed.toNanosPart();
        carriedNanos = nanos % NANOS_PER_MILLI;
        engine.recorder.begin();
        try {
            long later = now + elapsed.toSeconds() * 1000 + nanos / NANOS_PER_MILLI;
            engine.world.write(engine.program.layout().clock(), later, null);
            engine.globals.applyQueued();
            engine.observers.tellForHost();
        } finally {
            engine.recorder.end();
        }
    }

    private int batch(Budget budget) {
        RunQueue queue = engine.scheduler.runQueue;
        queue.admitArrivals();
        int count = 0;
        long steps = 0;
        engine.recorder.begin();
        try {
            for (FlowState flow = queue.next(); flow != null; flow = queue.next()) {
                if (turns.take(flow, engine.events)) {
                    steps += engine.machine.steps();
                    if (budget.isSpent(++count, steps)) {
                        break;
                    }
                }
            }
        } finally {
            engine.recorder.end();
        }
        return count;
    }
}
