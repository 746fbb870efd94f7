package dev.dormouse.cli.explore;

import dev.dormouse.runtime.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Shortens the script for one symptom, by leaving out ever smaller stretches and replaying what is left. */
final class Shrinker {
    private final Terrain terrain;
    private final Symptom symptom;
    private final BooleanSupplier outOfTime;
    private long effortLeft;

    Shrinker(Terrain terrain, Symptom symptom, long effort, BooleanSupplier outOfTime) {
        this.terrain = terrain;
        this.symptom = symptom;
        this.effortLeft = effort;
        this.outOfTime = outOfTime;
    }

    Sighting shrink(Sighting found) {
        Sighting best = found;
        for (int before = Integer.MAX_VALUE; best.script().length() < before; ) {
            before = best.script().length();
            best = attempt(best, joinTicks(best.script().inputs())).orElse(best);
            for (int stretch = Integer.highestOneBit(before); stretch > 0; stretch /= 2) {
                best = leaveOut(best, stretch);
            }
        }
        return best;
    }

    /** Plays a script again under other limits, for as long as it takes. */
    Optional<Sighting> confirm(Sighting found, Limits limits) {
        return replay(found.script(), limits, Long.MAX_VALUE);
    }

    private Sighting leaveOut(Sighting start, int stretch) {
        Sighting best = start;
        int from = 0;
        while (from < best.script().length() && effortLeft > 0) {
            List<Input> rest = new ArrayList<>(best.script().inputs());
            rest.subList(from, Math.min(from + stretch, rest.size())).clear();
            Optional<Sighting> shorter = attempt(best, rest);
            from += shorter.isPresent() ? 0 : stretch;
            best = shorter.orElse(best);
        }
        return best;
    }

    private static List<Input> joinTicks(List<Input> inputs) {
        List<Input> joined = new ArrayList<>();
        for (Input input : inputs) {
            int last = joined.size() - 1;
            if (input instanceof Input.Tick tick && last >= 0 && joined.get(last) instanceof Input.Tick earlier) {
                joined.set(last, new Input.Tick(earlier.millis() + tick.millis()));
            } else {
                joined.add(input);
            }
        }
        return joined;
    }

    private Optional<Sighting> attempt(Sighting best, List<Input> inputs) {
        if (effortLeft <= 0 || inputs.size() == best.script().length()) {
            return Optional.empty();
        }
        effortLeft -= inputs.size();
        return replay(new Script(best.script().seed(), inputs), Run.LIMITS, Effort.MOST_PER_RUN);
    }

    /** A pick whose choice is not on offer is skipped, which lets the rest of a script find its way again. */
    private Optional<Sighting> replay(Script script, Limits limits, long allowed) {
        Run run = new Run(terrain, script.seed(), limits, new Effort(allowed, outOfTime));
        for (int i = 0; i < script.length() && run.goesOn() && !run.witness.notes.containsKey(symptom); i++) {
            Input input = script.inputs().get(i);
            if (input instanceof Input.Pick wanted) {
                find(wanted, run.picks()).ifPresent(run::give);
            } else {
                run.give(input);
            }
        }
        Aftermath.judge(run);
        effortLeft -= run.effort.spent();
        return Optional.ofNullable(run.witness.notes.get(symptom))
                .map(note -> new Sighting(run.script().first(note.inputs()), note.detail()));
    }

    /** Threads can offer one choice several times, so its number decides if it can. */
    private static Optional<Input.Pick> find(Input.Pick wanted, List<Input.Pick> picks) {
        return picks.contains(wanted)
                ? Optional.of(wanted)
                : picks.stream()
                        .filter(pick -> pick.choice() == wanted.choice())
                        .findFirst();
    }
}
