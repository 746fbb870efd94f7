package dev.dormouse.cli.tools.explore;

import dev.dormouse.compiler.internal.tools.coverage.InstrumentedStory;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Wait;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;

/** Lets time pass until something new happens: a line, a wake or a symptom that is new to the run, or other choices. */
final class LongWait {
    /** A world that only repeats itself for this many due moments is taken to do so for ever. */
    private static final int MAX_MOMENTS = 2000;
    /** The limit while a timer runs that has never yet run out. */
    private static final int MAX_MOMENTS_BEFORE_A_TIMER = 100_000;

    private static final long FIRST_TICK_MILLIS = 60_000;
    private static final int MAX_DOUBLINGS = 24;

    private final Run run;
    private final int discoveries;
    private final List<ScriptLine.Pick> picks;
    private boolean started;
    private int idleMoments;

    private LongWait(Run run) {
        this.run = run;
        discoveries = run.recorder.discoveries();
        picks = run.picks();
    }

    /** Returns whether anything new happened. */
    static boolean untilNews(Run run) {
        LongWait wait = new LongWait(run);
        wait.pass(MAX_MOMENTS, Long.MAX_VALUE);
        if (wait.started && wait.isQuiet()) {
            wait.pass(MAX_MOMENTS_BEFORE_A_TIMER, wait.lastNewDeadlineMillis());
        }
        if (wait.idleMoments > MAX_MOMENTS / 2) {
            wait.tickEverFurther();
        }
        return !wait.isQuiet();
    }

    /**
     * Waits for as long as there is nothing to pick. If the world then only repeats itself, returns the number of
     * inputs after which a flow first waited at the address.
     */
    static OptionalInt untilStalled(Run run, int address) {
        OptionalInt inputs = OptionalInt.empty();
        while (run.canContinue() && run.picks().isEmpty()) {
            if (inputs.isEmpty()
                    && run.story.flows().stream()
                            .flatMap(flow -> flow.location().stream())
                            .anyMatch(at -> InstrumentedStory.addressOf(at) == address)) {
                inputs = OptionalInt.of(run.script().length());
            }
            if (!untilNews(run)) {
                return inputs;
            }
        }
        return OptionalInt.empty();
    }

    private boolean isQuiet() {
        return run.acceptsInput()
                && run.recorder.discoveries() == discoveries
                && run.picks().equals(picks);
    }

    private void pass(int moments, long untilMillis) {
        for (int i = 0; i < moments && run.story.now().toMillis() < untilMillis && isQuiet(); i++) {
            long millis = run.millisUntilDue();
            if (millis == 0) {
                return;
            }
            long wakes = run.story.stats().wakes();
            if (started) {
                run.extendWait(millis);
            } else {
                run.apply(new ScriptLine.Wait(millis));
                started = true;
            }
            idleMoments += run.story.stats().wakes() == wakes ? 1 : 0;
        }
    }

    /** A condition such as {@code FLOOR(NOW()) > 86400} has no deadline, and falls due ten times a second. */
    private void tickEverFurther() {
        for (int i = 0; i <= MAX_DOUBLINGS && run.canPass(FIRST_TICK_MILLIS << i) && isQuiet(); i++) {
            run.apply(new ScriptLine.Tick(FIRST_TICK_MILLIS << i));
        }
    }

    private long lastNewDeadlineMillis() {
        long last = 0;
        for (Flow flow : run.story.flows()) {
            run.effort.add(RunBudget.PER_FLOW_LOOKED_AT);
            last = Math.max(last, flow.choiceDeadline().map(Duration::toMillis).orElse(0L));
            for (Wait wait : flow.waits()) {
                if (!run.recorder.visited.get(InstrumentedStory.addressOf(wait.location()))) {
                    last = Math.max(
                            last, wait.deadline().map(Duration::toMillis).orElse(0L));
                }
            }
        }
        return last;
    }
}
