package dev.dormouse.cli.tools.explore;

import dev.dormouse.runtime.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;

/** Shortens the script for one symptom by removing ever smaller chunks and replaying the rest. */
final class Shrinker {
    private final StoryFacts facts;
    private final Symptom symptom;
    private final BooleanSupplier outOfTime;
    private long effortLeft;

    Shrinker(StoryFacts facts, Symptom symptom, long effort, BooleanSupplier outOfTime) {
        this.facts = facts;
        this.symptom = symptom;
        this.effortLeft = effort;
        this.outOfTime = outOfTime;
    }

    Occurrence shrink(Occurrence found) {
        Occurrence best = found;
        for (int before = Integer.MAX_VALUE; best.script().length() < before; ) {
            before = best.script().length();
            best = attempt(best, joinWaits(best.script().inputs())).orElse(best);
            for (int chunk = Integer.highestOneBit(before); chunk > 0; chunk /= 2) {
                best = leaveOut(best, chunk);
            }
        }
        return best;
    }

    /** Plays a script again under other limits, for as long as it takes. */
    Optional<Occurrence> confirm(Occurrence found, Limits limits) {
        return replay(found.script(), limits, Long.MAX_VALUE);
    }

    private Occurrence leaveOut(Occurrence start, int chunk) {
        Occurrence best = start;
        int from = 0;
        while (from < best.script().length() && effortLeft > 0) {
            List<ScriptLine> rest = new ArrayList<>(best.script().inputs());
            rest.subList(from, Math.min(from + chunk, rest.size())).clear();
            Optional<Occurrence> shorter = attempt(best, rest);
            from += shorter.isPresent() ? 0 : chunk;
            best = shorter.orElse(best);
        }
        return best;
    }

    private static List<ScriptLine> joinWaits(List<ScriptLine> inputs) {
        List<ScriptLine> joined = new ArrayList<>();
        for (ScriptLine input : inputs) {
            int last = joined.size() - 1;
            if (input instanceof ScriptLine.Wait wait
                    && last >= 0
                    && joined.get(last) instanceof ScriptLine.Wait earlier) {
                joined.set(last, new ScriptLine.Wait(earlier.millis() + wait.millis()));
            } else if (input instanceof ScriptLine.Tick tick
                    && last >= 0
                    && joined.get(last) instanceof ScriptLine.Tick earlier) {
                joined.set(last, new ScriptLine.Tick(earlier.millis() + tick.millis()));
            } else {
                joined.add(input);
            }
        }
        return joined;
    }

    private Optional<Occurrence> attempt(Occurrence best, List<ScriptLine> inputs) {
        if (effortLeft <= 0 || inputs.size() == best.script().length()) {
            return Optional.empty();
        }
        effortLeft -= inputs.size();
        return replay(new RunScript(best.script().seed(), inputs), Run.LIMITS, RunBudget.MAX_PER_RUN)
                .filter(found -> found.script().length() < best.script().length());
    }

    /** A pick whose choice is not on offer is skipped, so that the rest of the script can still apply. */
    private Optional<Occurrence> replay(RunScript script, Limits limits, long allowed) {
        Run run = new Run(facts, script.seed(), limits, new RunBudget(allowed, outOfTime));
        for (int i = 0; i < script.length() && run.acceptsInput() && !run.recorder.notes.containsKey(symptom); i++) {
            ScriptLine input = script.inputs().get(i);
            if (input instanceof ScriptLine.Pick wanted) {
                find(wanted, run.picks()).ifPresent(run::apply);
            } else {
                run.apply(input);
            }
        }
        // The wait that proves a stall is not part of the way there.
        OptionalInt stall = symptom.kind() == Symptom.Kind.STALLED
                ? LongWait.untilStalled(run, symptom.address())
                : OptionalInt.empty();
        EndStateAnalysis.analyse(run, stall.isPresent());
        effortLeft -= run.effort.spent();
        return Optional.ofNullable(run.recorder.notes.get(symptom))
                .map(note -> new Occurrence(run.script().first(stall.orElse(note.inputs())), note.detail()));
    }

    /** Threads can offer one choice several times, so a pick with the same number is preferred. */
    private static Optional<ScriptLine.Pick> find(ScriptLine.Pick wanted, List<ScriptLine.Pick> picks) {
        return picks.contains(wanted)
                ? Optional.of(wanted)
                : picks.stream()
                        .filter(pick -> pick.choice() == wanted.choice()
                                && pick.player().equals(wanted.player()))
                        .findFirst();
    }
}
