package dev.dormouse.cli.tools.explore;

import dev.dormouse.compiler.internal.tools.coverage.Endings;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** All that the runs so far have found, and where the next ones should start. It changes only between rounds. */
final class ExplorationState {
    /** A story's seed is short, since a writer may want to type it. */
    private static final int SEEDS = 10_000;

    /** The oldest scripts are dropped when all together have more inputs than this. */
    private static final int MAX_INPUTS_KEPT = 4_000_000;

    private record Branch(RunScript before, ScriptLine.Pick pick) {}

    final BitSet visited = new BitSet();
    /** For each symptom, the occurrence with the shortest script. */
    final Map<Symptom, Occurrence> occurrences = new LinkedHashMap<>();

    final Map<Symptom, Integer> runsShowing = new HashMap<>();
    /** Only runs that ended count, so that each run has one verdict. */
    final Map<Endings.Ending, Integer> runsEnding = new HashMap<>();

    final int[] runsTaking;
    final Map<EndStateAnalysis.RunResult, Integer> results = new EnumMap<>(EndStateAnalysis.RunResult.class);

    private final Map<Integer, Branch> unexplored = new LinkedHashMap<>();
    private final List<RunScript> coverageScripts = new ArrayList<>();
    private long inputsKept;
    private int runs;
    private long effort;
    private long maxRunEffort = 1;

    ExplorationState(int choices) {
        runsTaking = new int[choices];
    }

    int runs() {
        return runs;
    }

    long effort() {
        return effort;
    }

    long maxRunEffort() {
        return maxRunEffort;
    }

    void add(RunSummary summary) {
        runs++;
        effort += summary.effort();
        maxRunEffort = Math.max(maxRunEffort, summary.effort());
        results.merge(summary.result(), 1, Integer::sum);
        int known = visited.cardinality();
        visited.or(summary.visited());
        if (visited.cardinality() > known) {
            coverageScripts.add(summary.script());
            inputsKept += summary.script().length();
            while (inputsKept > MAX_INPUTS_KEPT) {
                inputsKept -= coverageScripts.remove(0).length();
            }
        }
        if (summary.result() == EndStateAnalysis.RunResult.ENDED) {
            summary.endings().forEach(ending -> runsEnding.merge(ending, 1, Integer::sum));
        }
        summary.notes().forEach((symptom, note) -> {
            runsShowing.merge(symptom, 1, Integer::sum);
            occurrences.merge(
                    symptom,
                    new Occurrence(summary.script().first(note.inputs()), note.detail()),
                    (old, fresh) -> fresh.script().length() < old.script().length() ? fresh : old);
        });
        for (int choice = 0; choice < runsTaking.length; choice++) {
            if (summary.taken()[choice] > 0 && runsTaking[choice]++ == 0) {
                unexplored.remove(choice);
            }
        }
        summary.untakenChoices().forEach((choice, untaken) -> {
            if (runsTaking[choice] == 0) {
                unexplored.putIfAbsent(choice, new Branch(summary.script().first(untaken.inputs()), untaken.pick()));
            }
        });
    }

    /**
     * Chooses the inputs that a run starts with. Random play seldom gets deep into a story, so many runs return to a
     * choice that was offered but never taken, or branch from a run that reached new lines.
     */
    RunScript nextStart(SplittableRandom random) {
        if (!unexplored.isEmpty() && random.nextBoolean()) {
            Iterator<Branch> oldest = unexplored.values().iterator();
            Branch next = oldest.next();
            oldest.remove();
            List<ScriptLine> inputs = new ArrayList<>(next.before().inputs());
            inputs.add(next.pick());
            return new RunScript(next.before().seed(), inputs);
        } else if (!coverageScripts.isEmpty() && random.nextBoolean()) {
            RunScript base = coverageScripts.get(random.nextInt(coverageScripts.size()));
            return base.first(random.nextInt(base.length() + 1));
        }
        return new RunScript(random.nextInt(SEEDS), List.of());
    }
}
