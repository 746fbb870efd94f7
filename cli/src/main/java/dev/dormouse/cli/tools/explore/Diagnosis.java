package dev.dormouse.cli.tools.explore;

import static java.util.Objects.requireNonNull;

import dev.dormouse.cli.tools.explore.EndStateAnalysis.RunResult;
import dev.dormouse.cli.tools.explore.Finding.Category;
import dev.dormouse.compiler.internal.tools.coverage.InstrumentedStory;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.value.FaultCode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Decides which symptoms to report, using all the runs, and writes their messages. */
final class Diagnosis {
    private static final String ENDLESS_SLEEP = "C0801";
    private static final String NO_CHOICE_LEFT = "C0802";
    private static final String LONG_SLEEP = "C0803";
    private static final String UNREACHED_ENDING = "C0821";
    private static final String PLAYER_LEFT = "C0822";
    private static final String HOLD_KEPT = "C0823";
    private static final String MISSED_COUNT = "C0824";
    private static final String USED_UP = "C0825";

    /**
     * Identifies a finding. One source location can compile to several addresses, so the address is used only when
     * there are no line numbers.
     */
    private record FindingKey(String code, Location location, int address) {}

    private final StoryFacts facts;
    private final ExplorationState state;

    Diagnosis(StoryFacts facts, ExplorationState state) {
        this.facts = facts;
        this.state = state;
    }

    /** The most severe symptom at each location, leaving out sleeps that are woken in other runs. */
    List<Symptom> symptomsToReport() {
        Set<FindingKey> reported = new HashSet<>();
        List<Symptom> symptoms = new ArrayList<>(state.occurrences.keySet());
        symptoms.sort(Comparator.comparing(Symptom::kind).thenComparingInt(Symptom::address));
        symptoms.removeIf(symptom -> isHarmless(symptom) || !reported.add(keyOf(symptom)));
        return symptoms;
    }

    Occurrence occurrenceOf(Symptom symptom) {
        return requireNonNull(state.occurrences.get(symptom));
    }

    Finding explain(Symptom symptom, Occurrence occurrence) {
        Fault detail = occurrence.detail();
        List<String> script = new ArrayList<>();
        occurrence.script().withSwitches(facts.players).forEach(input -> script.add(input.line()));
        Category category = categoryOf(symptom);
        String code = detail.code();
        String message = detail.message();
        if (code.isEmpty()) {
            // `play` says nothing about a waiting flow unless it is asked.
            script.add(
                    symptom.kind() == Symptom.Kind.HOLD_KEPT
                            ? ":get " + facts.holds.nameAt(symptom.address())
                            : ":flows");
            code = switch (category) {
                case DEAD_END -> NO_CHOICE_LEFT;
                case WARNING ->
                    switch (symptom.kind()) {
                        case PLAYER_LEFT -> PLAYER_LEFT;
                        case HOLD_KEPT -> HOLD_KEPT;
                        case MISSED_COUNT -> MISSED_COUNT;
                        case USED_UP -> USED_UP;
                        default -> LONG_SLEEP;
                    };
                default -> ENDLESS_SLEEP;
            };
            message = describeWait(symptom);
        }
        List<Location> trace = detail.trace().stream()
                .map(at -> facts.story.locate(InstrumentedStory.addressOf(at)))
                .toList();
        return new Finding(
                category,
                new Fault(code, message, detail.flow(), trace, null),
                state.runsShowing.getOrDefault(symptom, 0),
                occurrence.script(),
                script);
    }

    /** There are none while a fault, or a wait for the game or for players, may be what keeps runs from an ending. */
    List<Finding> unreachedEndings(List<Finding> others) {
        boolean noneEnded = !state.results.containsKey(RunResult.ENDED);
        if (state.runs() == 0
                || others.stream().anyMatch(Finding::isFault)
                || (noneEnded && state.results.containsKey(RunResult.WAITS_FOR_THE_HOST))) {
            return List.of();
        }
        return facts.story.endings().all().stream()
                .map(ending -> state.visited.get(ending.end()) ? ending.via() : ending.end())
                .filter(address -> address != Bytecode.NONE && !state.visited.get(address))
                .map(facts.story::locate)
                .distinct()
                .map(at -> new Finding(
                        Category.WARNING,
                        new Fault(UNREACHED_ENDING, "no run reached this ending", "", List.of(at), null),
                        0,
                        new RunScript(0, List.of()),
                        List.of()))
                .toList();
    }

    private boolean isHarmless(Symptom symptom) {
        return switch (symptom.kind()) {
            case ABANDONED, WAITING -> state.visited.get(symptom.address());
            default -> false;
        };
    }

    private FindingKey keyOf(Symptom symptom) {
        Location at = facts.story.locate(symptom.address());
        return new FindingKey(symptom.code(), at, at.line() == 0 ? symptom.address() : 0);
    }

    private Category categoryOf(Symptom symptom) {
        return switch (symptom.kind()) {
            case FAULT -> symptom.code().equals(FaultCode.OUT_OF_CONTENT.id()) ? Category.DEAD_END : Category.ERROR;
            case STUCK -> isSleep(symptom) ? Category.ENDLESS_SLEEP : Category.DEAD_END;
            case ABANDONED -> Category.ENDLESS_SLEEP;
            case STALLED, WAITING ->
                !isSleep(symptom) || facts.canBeWoken(symptom.address()) ? Category.WARNING : Category.ENDLESS_SLEEP;
            default -> Category.WARNING;
        };
    }

    private String describeWait(Symptom symptom) {
        if (symptom.kind() == Symptom.Kind.NEEDS_PLAYER) {
            return "with one player, the story comes to a stop while this waits; if it takes more, try --players 2";
        } else if (symptom.kind() == Symptom.Kind.PLAYER_LEFT) {
            return "after a player leaves, the story comes to a stop while this waits";
        } else if (symptom.kind() == Symptom.Kind.HOLD_KEPT) {
            return "`" + facts.holds.nameAt(symptom.address())
                    + "` still names a player who has left; `ON_STOP` can release it";
        } else if (symptom.kind() == Symptom.Kind.MISSED_COUNT) {
            return "the count went past without ending the sleep until `" + facts.conditionAt(symptom.address())
                    + "`; write `>=` or `<=`";
        } else if (symptom.kind() == Symptom.Kind.USED_UP) {
            return "none of these choices is left, and none can come back; should one be sticky, with `+`?";
        } else if (symptom.kind() == Symptom.Kind.STALLED && !isSleep(symptom)) {
            return "all of these choices are hidden, and a long wait brought none back";
        }
        if (!isSleep(symptom)) {
            return "all of these choices are hidden, and nothing is left that could bring one back;"
                    + " do they need a fallback choice?";
        }
        String sleep = "the sleep until `" + facts.conditionAt(symptom.address()) + "`";
        if (!facts.canBeWoken(symptom.address())) {
            return "nothing in the story can end " + sleep;
        }
        if (symptom.kind() == Symptom.Kind.STALLED && state.visited.get(symptom.address())) {
            return "nobody has a choice, and a long wait did not end " + sleep + ", which other runs got past";
        }
        return switch (symptom.kind()) {
            case STUCK, STUCK_WATCHER ->
                "the story comes to a stop, with no `-> END` and nothing left that could end " + sleep;
            case ABANDONED -> "the story ends during " + sleep + ", which no run got past";
            default -> "no run got past " + sleep + ", though longer play might";
        };
    }

    private boolean isSleep(Symptom symptom) {
        return facts.opcodeAt(symptom.address()) == Opcode.SLEEP;
    }
}
