package dev.dormouse.runtime.internal.turn;

import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.Phase;
import dev.dormouse.runtime.internal.host.ListenerDispatcher;
import dev.dormouse.runtime.internal.host.ReentrancyGuard;
import dev.dormouse.runtime.internal.schedule.AnswerQueue;
import dev.dormouse.runtime.internal.schedule.Scheduler;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs one flow for a host that asks for its lines. This is outside any batch, so the writes are not recorded. */
public final class LineReader {
    private final ReentrancyGuard guard;
    private final ListenerDispatcher listener;
    private final Scheduler scheduler;
    private final AnswerQueue answers;
    private final TurnRunner turns;
    private final StopHandlers stopHandlers;

    public LineReader(
            ReentrancyGuard guard,
            ListenerDispatcher listener,
            Scheduler scheduler,
            AnswerQueue answers,
            TurnRunner turns,
            StopHandlers stopHandlers) {
        this.guard = guard;
        this.listener = listener;
        this.scheduler = scheduler;
        this.answers = answers;
        this.turns = turns;
        this.stopHandlers = stopHandlers;
    }

    public @Nullable Line nextLine(FlowState flow) {
        read(flow, null);
        return turns.takeLine();
    }

    public void nextLines(FlowState flow, Consumer<? super Line> reader) {
        read(flow, Objects.requireNonNull(reader));
    }

    private void read(FlowState flow, @Nullable Consumer<? super Line> reader) {
        guard.enter("ask for lines");
        try {
            turns.takeLine();
            if (flow.isWokenWithGroup()) {
                scheduler.wakeAlone(flow);
            }
            boolean goesOn = true;
            while (goesOn) {
                if (flow.phase == Phase.AWAITING) {
                    answers.takeFor(flow);
                }
                goesOn = flow.phase.isRunnable() && turns.run(flow, reader) && flow.phase == Phase.AWAITING;
            }
            // A turn that has more lines to give is not over.
            if (flow.phase != Phase.RUNNING) {
                stopHandlers.runAll();
            }
        } finally {
            guard.exit();
        }
        listener.throwDeferred();
    }
}
