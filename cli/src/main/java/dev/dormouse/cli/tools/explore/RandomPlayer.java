package dev.dormouse.cli.tools.explore;

import dev.dormouse.compiler.internal.tools.coverage.InstrumentedStory;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Wait;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Chooses the inputs of one run. Each run draws its own strategy, so that the runs cover different styles of play. */
final class RandomPlayer {
    /** A run stops after this many inputs in a row that reached nothing new. */
    private static final int MAX_INPUTS_WITHOUT_COVERAGE = 1000;

    private static final double[] CHANCES_OF_WAITING = {0, 0.05, 0.3, 0.6, 0.9, 0.99};
    private static final long[] STRIDES_MILLIS = {250, 1000, 1000, 10_000, 60_000};
    private static final int TICKS_AT_FIRST_STRIDE = 60;
    /** After that, the stride doubles with each tick in which nothing happens. */
    private static final int MAX_DOUBLINGS = 24;
    /** Some 3,000 years, which is well within both the clock's range and that of {@code :tick}. */
    private static final long END_OF_TIME_MILLIS = 100_000_000_000_000L;

    private static final int REPEAT_WEIGHT = 30;

    private enum Strategy {
        /** Any choice is as good as another. */
        UNIFORM,
        /** Prefers what this and other runs have seldom taken. */
        PREFER_RARE,
        /** Keeps taking what it has taken, which drives counters to their extremes. */
        PREFER_REPEATS
    }

    /** A choice that no earlier round has taken, and how many inputs it took to be offered it. */
    record UntakenChoice(int inputs, ScriptLine.Pick pick) {}

    final Map<Integer, Integer> taken = new HashMap<>();
    final Map<Integer, UntakenChoice> untakenChoices = new LinkedHashMap<>();

    private final Run run;
    private final Map<Integer, Integer> takenBefore;
    private final SplittableRandom random;
    private final Strategy strategy;
    private final double chanceOfWaiting;
    private final long strideMillis;
    private int idleTicks;

    /** The map says how many runs of earlier rounds took each choice. */
    RandomPlayer(Run run, Map<Integer, Integer> takenBefore, SplittableRandom random) {
        this.run = run;
        this.takenBefore = takenBefore;
        this.random = random;
        strategy = Strategy.values()[random.nextInt(Strategy.values().length)];
        chanceOfWaiting = CHANCES_OF_WAITING[random.nextInt(CHANCES_OF_WAITING.length)];
        strideMillis = STRIDES_MILLIS[random.nextInt(STRIDES_MILLIS.length)];
    }

    /** Replays the start of an earlier run, then plays at random until it stops reaching anything new. */
    void play(List<ScriptLine> start) {
        for (int i = 0; i < start.size() && run.canContinue(); i++) {
            apply(start.get(i));
        }
        while (run.canContinue() && run.recorder.inputsSinceNewCoverage() < MAX_INPUTS_WITHOUT_COVERAGE) {
            List<ScriptLine.Pick> picks = run.picks();
            for (ScriptLine.Pick pick : picks) {
                if (!takenBefore.containsKey(pick.choice())) {
                    untakenChoices.putIfAbsent(
                            pick.choice(), new UntakenChoice(run.script().length(), pick));
                }
            }
            long millis = picks.isEmpty() || (run.needsTime() && random.nextDouble() < chanceOfWaiting) ? pause() : 0;
            if (millis > 0) {
                apply(new ScriptLine.Tick(millis));
            } else if (picks.isEmpty()) {
                return;
            } else {
                apply(choose(picks));
            }
        }
    }

    private void apply(ScriptLine input) {
        long wakes = run.story.stats().wakes();
        run.apply(input);
        if (input instanceof ScriptLine.Pick pick) {
            taken.merge(pick.choice(), 1, Integer::sum);
        }
        idleTicks = input instanceof ScriptLine.Tick && run.story.stats().wakes() == wakes ? idleTicks + 1 : 0;
    }

    private ScriptLine.Pick choose(List<ScriptLine.Pick> picks) {
        List<ScriptLine.Pick> untaken = picks.stream()
                .filter(pick -> !takenBefore.containsKey(pick.choice()) && !taken.containsKey(pick.choice()))
                .toList();
        if (!untaken.isEmpty()) {
            return untaken.get(random.nextInt(untaken.size()));
        }
        ScriptLine.Pick chosen = picks.get(0);
        double total = 0;
        for (ScriptLine.Pick pick : picks) {
            double weight = weightOf(pick.choice());
            total += weight;
            if (random.nextDouble() * total < weight) {
                chosen = pick;
            }
        }
        return chosen;
    }

    private double weightOf(int choice) {
        double times = taken.getOrDefault(choice, 0);
        return switch (strategy) {
            case UNIFORM -> 1;
            case PREFER_RARE -> 1 / ((1 + times) * (1 + times) * (1 + takenBefore.getOrDefault(choice, 0)));
            case PREFER_REPEATS -> 1 + Math.min(times, REPEAT_WEIGHT) * REPEAT_WEIGHT;
        };
    }

    /**
     * How long to wait: until the next timer, or one stride if a condition may read the clock. Returns 0 if waiting
     * cannot help.
     */
    private long pause() {
        long now = run.story.now().toMillis();
        long untilTimer = nextDeadlineMillis() - now;
        int doublings = Math.max(0, idleTicks - TICKS_AT_FIRST_STRIDE);
        boolean strides = run.facts.anythingReadsTheClock() && doublings <= MAX_DOUBLINGS;
        long millis = untilTimer <= 0 ? strideMillis : untilTimer;
        if (strides) {
            millis = Math.min(millis, strideMillis << doublings);
        }
        return millis < END_OF_TIME_MILLIS - now ? millis : 0;
    }

    private long nextDeadlineMillis() {
        long next = Long.MAX_VALUE;
        for (Flow flow : run.story.flows()) {
            run.effort.add(RunBudget.PER_FLOW_LOOKED_AT);
            if (flow.status() == Flow.Status.RUNNABLE) {
                return 0;
            } else if (flow.status() == Flow.Status.ASLEEP && hasTimer(flow)) {
                for (Wait wait : flow.waits()) {
                    if (wait.deadline().isPresent()) {
                        next = Math.min(next, wait.deadline().get().toMillis());
                    }
                }
            }
        }
        return next;
    }

    /**
     * Checks the bytecode, because {@link Flow#waits} is expensive: it includes the value of everything the condition
     * reads.
     */
    private boolean hasTimer(Flow sleeper) {
        return run.facts.isTimedSleep(
                InstrumentedStory.addressOf(sleeper.location().orElseThrow()));
    }
}
