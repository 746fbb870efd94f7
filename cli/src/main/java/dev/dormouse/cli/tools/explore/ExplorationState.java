package dev.dormouse.cli.tools.explore;

import dev.dormouse.compiler.internal.tools.coverage.Endings;
import dev.dormouse.runtime.internal.program.Bytecode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;

/** All that the runs so far have found, and where the next ones should start. It changes only between rounds. */
final class ExplorationState {
    /** A story's seed is short, since a writer may want to type it. */
    private static final int SEEDS = 10_000;

    /** The oldest scripts are dropped when all together have more inputs than this. */
    private static final int MAX_INPUTS_KEPT = 4_000_000;

    private static final int MAX_LIST_STATES = 1000;

    /** No more checkpoints are taken once those so far have this many cells in all. */
    private static final long MAX_CELLS_KEPT = 8_000_000;

    private record Branch(RunScript before, ScriptLine.Pick pick) {}

    /** How many runs have brought a list to one value, and how the last of them did. */
    private record Way(int runs, RunScript script) {}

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
    private final Map<RunRecorder.ListState, Way> waysToListStates = new LinkedHashMap<>();
    private final Set<Checkpoint> checkpoints = Collections.newSetFromMap(new IdentityHashMap<>());
    private final int cells;
    private long inputsKept;
    private int runs;
    private long effort;
    private long maxRunEffort = 1;
    private int resumedRuns;
    private long resumedEffort;

    ExplorationState(Bytecode bytecode) {
        runsTaking = new int[bytecode.choices().size()];
        cells = bytecode.cells().size();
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

    boolean hasRoomForCheckpoints() {
        return (long) checkpoints.size() * cells < MAX_CELLS_KEPT;
    }

    void add(RunSummary summary) {
        checkpoints.addAll(summary.script().checkpoints());
        summary.listStates().forEach((state, inputs) -> {
            Way known = waysToListStates.get(state);
            if (known != null || waysToListStates.size() < MAX_LIST_STATES) {
                waysToListStates.put(
                        state,
                        new Way(
                                known == null ? 1 : known.runs() + 1,
                                summary.script().first(inputs)));
            }
        });
        runs++;
        effort += summary.effort();
        if (summary.resumed()) {
            resumedRuns++;
            resumedEffort += summary.effort();
        }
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
     * choice that was offered but never taken, or branch from a run that reached new lines. Others start where a list had a rare value, since an ending may take several clues that are each on a line already seen.
     */
    RunScript nextStart(SplittableRandom random) {
        if (!unexplored.isEmpty() && random.nextBoolean()) {
            Iterator<Branch> oldest = unexplored.values().iterator();
            Branch next = oldest.next();
            oldest.remove();
            return next.before().followedBy(next.pick());
        } else if (!waysToListStates.isEmpty() && random.nextInt(3) == 0) {
            return wayToRareListState(random);
        } else if (!coverageScripts.isEmpty() && branches(random)) {
            // Once there is no room for more checkpoints, later scripts would have to be played from the start.
            List<RunScript> bases = hasRoomForCheckpoints()
                    ? List.of()
                    : coverageScripts.stream()
                            .filter(script -> !script.checkpoints().isEmpty())
                            .toList();
            if (!bases.isEmpty()) {
                RunScript base = bases.get(random.nextInt(bases.size()));
                return base.first(base.checkpoints()
                        .get(random.nextInt(base.checkpoints().size()))
                        .inputs());
            }
            RunScript base = coverageScripts.get(random.nextInt(coverageScripts.size()));
            return base.first(random.nextInt(base.length() + 1));
        }
        return new RunScript(random.nextInt(SEEDS), List.of());
    }

    /** Runs from the start and runs from a checkpoint each get half of the work, so there are more of the cheaper kind. */
    private boolean branches(SplittableRandom random) {
        if (resumedRuns == 0) {
            return random.nextBoolean();
        }
        double whole = (effort - resumedEffort) / (double) (runs - resumedRuns);
        return random.nextDouble() * (whole + resumedEffort / (double) resumedRuns) < whole;
    }

    private RunScript wayToRareListState(SplittableRandom random) {
        RunScript chosen = waysToListStates.values().iterator().next().script();
        double total = 0;
        for (Way way : waysToListStates.values()) {
            double weight = 1.0 / way.runs() / way.runs();
            total += weight;
            if (random.nextDouble() * total < weight) {
                chosen = way.script();
            }
        }
        return chosen;
    }
}
