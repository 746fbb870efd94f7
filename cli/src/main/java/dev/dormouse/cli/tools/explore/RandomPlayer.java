package dev.dormouse.cli.tools.explore;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Chooses the inputs of one run, for all its players and for the game. Each run draws its own strategy, so that the runs
 * cover different styles of play.
 */
final class RandomPlayer {
    /** After this many inputs in a row that reached nothing new, the players stop picking and wait. */
    private static final int PATIENCE = 300;
    /** Once waiting has helped, the story is likely to go on by time, so they wait again sooner. */
    private static final int PATIENCE_AFTER_NEWS = 10;
    /** A run stops after this many of those that reached nothing new either. */
    private static final int MAX_INPUTS_WITHOUT_COVERAGE = 1000;

    private static final int MAX_WRITES_WITHOUT_COVERAGE = 50;

    private static final double[] CHANCES_OF_WAITING = {0, 0.02, 0.1, 0.3, 0.6, 0.9};
    private static final double[] CHANCES_OF_WRITING = {0, 0.05, 0.3};
    private static final double[] CHANCES_OF_LEAVING = {0, 0, 0, 0.01, 0.05};
    private static final long[] STRIDES_MILLIS = {250, 1000, 1000, 10_000, 60_000};
    private static final int REPEAT_WEIGHT = 30;

    /** Fewer inputs are played again in about the time that a checkpoint takes to load. */
    private static final int INPUTS_PER_CHECKPOINT = 500;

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

    /** How often this run took each choice. */
    final int[] taken;

    final Map<Integer, UntakenChoice> untakenChoices = new LinkedHashMap<>();

    private final Run run;
    private final ExplorationState earlier;
    private final int[] takenBefore;
    private final SplittableRandom random;
    private final Strategy strategy;
    private final double chanceOfWaiting;
    private final double chanceOfWriting;
    private final double chanceOfLeaving;
    private final long strideMillis;
    private int inputsAtLongWait;
    private int inputsAtCheckpoint;
    private int patience = PATIENCE;

    RandomPlayer(Run run, ExplorationState earlier, SplittableRandom random) {
        this.run = run;
        this.earlier = earlier;
        takenBefore = earlier.runsTaking;
        this.random = random;
        taken = new int[takenBefore.length];
        strategy = Strategy.values()[random.nextInt(Strategy.values().length)];
        chanceOfWaiting = oneOf(CHANCES_OF_WAITING);
        strideMillis = STRIDES_MILLIS[random.nextInt(STRIDES_MILLIS.length)];
        chanceOfWriting = run.facts.hostWrites.isEmpty() ? 0 : oneOf(CHANCES_OF_WRITING);
        chanceOfLeaving = run.facts.playersMayLeave ? oneOf(CHANCES_OF_LEAVING) : 0;
    }

    /**
     * Replays the start of an earlier run, then plays at random until it stops reaching anything new. Returns whether
     * it stalled: there was nothing to pick, and waiting brought nothing. A run from a checkpoint is there to try one stretch again, so it also stops when that has shown the search nothing new.
     */
    boolean play(List<ScriptLine> start) {
        inputsAtCheckpoint = run.script().length();
        boolean resumed = inputsAtCheckpoint > 0;
        start.subList(0, inputsAtCheckpoint).forEach(this::count);
        for (int i = inputsAtCheckpoint; i < start.size() && run.acceptsInput(); i++) {
            apply(start.get(i));
        }
        while (run.acceptsInput() && run.recorder.inputsSinceNewCoverage() < MAX_INPUTS_WITHOUT_COVERAGE) {
            List<ScriptLine.Pick> picks = run.picks();
            noteUntaken(picks);
            if (happens(chanceOfWriting)) {
                write();
            } else if (happens(chanceOfLeaving)
                    && run.playersWhoLeft() + 1 < run.players().size()) {
                apply(new ScriptLine.Leave(leaver()));
            } else if (picks.isEmpty()) {
                if (!waitOrWrite()) {
                    return true;
                }
            } else if (isOutOfPatience()) {
                boolean news = waitOrWrite();
                if (!news && patience == PATIENCE && run.millisUntilDue() > 0) {
                    return false;
                }
                patience = news ? PATIENCE_AFTER_NEWS : PATIENCE;
            } else if (happens(chanceOfWaiting) && (run.facts.readsTheClock || run.millisUntilDue() > 0)) {
                pause();
            } else if (run.script().length() - inputsAtCheckpoint >= INPUTS_PER_CHECKPOINT) {
                inputsAtCheckpoint = run.script().length();
                if (!hasNews() && resumed && inputsAtCheckpoint - start.size() >= INPUTS_PER_CHECKPOINT) {
                    return false;
                } else if (hasNews() && earlier.hasRoomForCheckpoints()) {
                    run.checkpoint();
                }
                apply(choose(picks));
            } else {
                apply(choose(picks));
            }
        }
        return false;
    }

    /** Whether the run has been anywhere that no run of an earlier round has. */
    private boolean hasNews() {
        BitSet news = (BitSet) run.recorder.visited.clone();
        news.andNot(earlier.visited);
        return !news.isEmpty();
    }

    private void noteUntaken(List<ScriptLine.Pick> picks) {
        for (ScriptLine.Pick pick : picks) {
            if (takenBefore[pick.choice()] == 0) {
                untakenChoices.putIfAbsent(
                        pick.choice(), new UntakenChoice(run.script().length(), pick));
            }
        }
    }

    private boolean isOutOfPatience() {
        return Math.min(run.recorder.inputsSinceNewCoverage(), run.script().length() - inputsAtLongWait) >= patience;
    }

    /** Returns whether time or the game brought anything new. */
    private boolean waitOrWrite() {
        boolean news = LongWait.untilNews(run);
        if (!news && !run.facts.hostWrites.isEmpty()) {
            int discoveries = run.recorder.discoveries();
            List<ScriptLine.Pick> picks = run.picks();
            for (int i = 0; i < MAX_WRITES_WITHOUT_COVERAGE && !news; i++) {
                write();
                news = !run.acceptsInput()
                        || run.recorder.discoveries() > discoveries
                        || !run.picks().equals(picks);
            }
            // A write may have started a timer.
            news = news || LongWait.untilNews(run);
        }
        inputsAtLongWait = run.script().length();
        return news;
    }

    /** A player who holds something is the likeliest to be missed. */
    private String leaver() {
        List<String> holders = run.players().stream()
                .filter(player ->
                        !run.facts.holds.keptBy(List.of(player), run.story).isEmpty())
                .toList();
        return oneOf(holders.isEmpty() || random.nextInt(4) == 0 ? run.players() : holders);
    }

    private void write() {
        apply(oneOf(oneOf(run.facts.hostWrites)));
    }

    /** A stride may end between two due moments, as a real player's pause does. */
    private void pause() {
        long due = run.millisUntilDue();
        long millis = due > 0 && random.nextBoolean() ? due : strideMillis;
        apply(new ScriptLine.Wait(millis));
    }

    private void apply(ScriptLine input) {
        run.apply(input);
        count(input);
    }

    private void count(ScriptLine input) {
        if (input instanceof ScriptLine.Pick pick) {
            taken[pick.choice()]++;
        }
    }

    private ScriptLine.Pick choose(List<ScriptLine.Pick> picks) {
        boolean anyUntaken = false;
        for (ScriptLine.Pick pick : picks) {
            anyUntaken |= isUntaken(pick);
        }
        ScriptLine.Pick chosen = picks.get(0);
        double total = 0;
        for (ScriptLine.Pick pick : picks) {
            double weight = anyUntaken ? (isUntaken(pick) ? 1 : 0) : weightOf(pick.choice());
            total += weight;
            if (random.nextDouble() * total < weight) {
                chosen = pick;
            }
        }
        return chosen;
    }

    private boolean isUntaken(ScriptLine.Pick pick) {
        return takenBefore[pick.choice()] == 0 && taken[pick.choice()] == 0;
    }

    private double weightOf(int choice) {
        double times = taken[choice];
        return switch (strategy) {
            case UNIFORM -> 1;
            case PREFER_RARE -> 1 / ((1 + times) * (1 + times) * (1 + takenBefore[choice]));
            case PREFER_REPEATS -> 1 + Math.min(times, REPEAT_WEIGHT) * REPEAT_WEIGHT;
        };
    }

    private boolean happens(double chance) {
        return chance > 0 && random.nextDouble() < chance;
    }

    private double oneOf(double[] options) {
        return options[random.nextInt(options.length)];
    }

    private <T> T oneOf(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
