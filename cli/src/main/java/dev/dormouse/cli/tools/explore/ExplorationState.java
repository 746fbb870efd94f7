package dev.dormouse.cli.tools.explore;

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

    private record Unfollowed(RunScript before, ScriptLine.Pick pick) {}

    final BitSet visited = new BitSet();
    /** For each symptom, the sighting with the shortest script. */
    final Map<Symptom, Occurrence> sightings = new LinkedHashMap<>();

    final Map<Symptom, Integer> runsShowing = new HashMap<>();
    final Map<Integer, Integer> runsTaking = new HashMap<>();
    final Map<EndStateAnalysis.Close, Integer> closes = new EnumMap<>(EndStateAnalysis.Close.class);

    private final Map<Integer, Unfollowed> unfollowed = new LinkedHashMap<>();
    private final List<RunScript> pioneers = new ArrayList<>();
    private int runs;
    private long effort;
    private long dearestRun = 1;

    int runs() {
        return runs;
    }

    long effort() {
        return effort;
    }

    long dearestRun() {
        return dearestRun;
    }

    void enter(RunSummary trail) {
        runs++;
        effort += trail.effort();
        dearestRun = Math.max(dearestRun, trail.effort());
        closes.merge(trail.close(), 1, Integer::sum);
        int known = visited.cardinality();
        visited.or(trail.visited());
        if (visited.cardinality() > known) {
            pioneers.add(trail.script());
        }
        trail.notes().forEach((symptom, note) -> {
            runsShowing.merge(symptom, 1, Integer::sum);
            sightings.merge(
                    symptom,
                    new Occurrence(trail.script().first(note.inputs()), note.detail()),
                    (old, fresh) -> fresh.script().length() < old.script().length() ? fresh : old);
        });
        for (int choice : trail.taken()) {
            runsTaking.merge(choice, 1, Integer::sum);
            unfollowed.remove(choice);
        }
        trail.openings().forEach((choice, opening) -> {
            if (!runsTaking.containsKey(choice)) {
                unfollowed.putIfAbsent(choice, new Unfollowed(trail.script().first(opening.inputs()), opening.pick()));
            }
        });
    }

    /**
     * How a run should begin. Chance alone seldom gets deep into a story, so many go back to a choice that was offered
     * and never taken, or branch off from a run that was the first to get somewhere.
     */
    RunScript nextStart(SplittableRandom random) {
        if (!unfollowed.isEmpty() && random.nextBoolean()) {
            Iterator<Unfollowed> oldest = unfollowed.values().iterator();
            Unfollowed next = oldest.next();
            oldest.remove();
            List<ScriptLine> inputs = new ArrayList<>(next.before().inputs());
            inputs.add(next.pick());
            return new RunScript(next.before().seed(), inputs);
        } else if (!pioneers.isEmpty() && random.nextBoolean()) {
            RunScript pioneer = pioneers.get(random.nextInt(pioneers.size()));
            return pioneer.first(random.nextInt(pioneer.length() + 1));
        }
        return new RunScript(random.nextInt(SEEDS), List.of());
    }
}
