package dev.dormouse.cli.play.local;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Counter;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.story.FlowScope;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import dev.dormouse.runtime.internal.story.RunningStory;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Finds the edits that a running story will not notice, because it has passed their lines already. */
final class PendingEdits {
    /** Instructions that set up something lasting, and so usually run only once. */
    private static final Set<Opcode> SETTING_UP = EnumSet.of(
            Opcode.SPAWN,
            Opcode.INTERRUPT_WHEN,
            Opcode.DIVERT_WHEN,
            Opcode.ON_STOP,
            Opcode.LISTEN,
            Opcode.SPEAK_TO,
            Opcode.SEED_RANDOM);

    private static final Set<Opcode> ASSIGNING =
            EnumSet.of(Opcode.SET_GLOBAL, Opcode.TABLE_SET, Opcode.DECLARE_TEMP, Opcode.SET_TEMP);

    private static final String RESTART = "; `:restart` starts again with the edit";

    private record SetUp(String knot, Set<String> code) {}

    private final Map<SetUp, Integer> oldSetUps = new HashMap<>();
    private final Set<String> oldPlayerKnots = new HashSet<>();
    private final Map<String, Set<String>> oldTimers;
    private final Map<String, Value> oldStartingValues = new HashMap<>();

    /** Takes the story as it is before the reload. */
    PendingEdits(Story old) {
        LoadedProgram program = ((RunningStory) old).program();
        Bytecode bytecode = program.bytecode();
        Slices slices = new Slices(program);
        for (SetUp setUp : setUps(bytecode, slices).values()) {
            oldSetUps.merge(setUp, 1, Integer::sum);
        }
        bytecode.places().stream().filter(Place::player).forEach(place -> oldPlayerKnots.add(place.path()));
        oldTimers = timers((RunningStory) old, slices);
        program.variables().forEach(variable -> oldStartingValues.put(variable.name(), variable.declaredValue()));
    }

    /** The warnings for the story after it. */
    List<Problem> in(Story edited) {
        RunningStory story = (RunningStory) edited;
        LoadedProgram program = story.program();
        List<Problem> warnings = new ArrayList<>();
        Slices slices = new Slices(program);
        Map<SetUp, Integer> unmatched = new HashMap<>(oldSetUps);
        setUps(program.bytecode(), slices).forEach((address, setUp) -> {
            if (unmatched.merge(setUp, -1, Integer::sum) < 0 && isPassed(story, address)) {
                Opcode opcode = program.bytecode().opcodeAt(address);
                warnings.add(warning(
                        "this new " + (ASSIGNING.contains(opcode) ? "assignment" : "`" + opcode + "`")
                                + " has been passed already, and does nothing until its line runs",
                        program.locate(address)));
            }
        });
        for (Program.Variable variable : program.variables()) {
            Value declared = variable.declaredValue();
            if (!variable.local()
                    && !oldStartingValues
                            .getOrDefault(variable.name(), declared)
                            .toString()
                            .equals(declared.toString())
                    && !story.get(variable.name()).equals(declared)) {
                warnings.add(warning(
                        "`" + variable.name() + "` keeps the value that it has, whatever it is declared with",
                        variable.location()));
            }
        }
        for (Place place : program.bytecode().places()) {
            if (place.player() && !oldPlayerKnots.contains(place.path())) {
                warnings.add(warning(
                        "the players have joined already, so nobody starts at `" + place.path() + "`",
                        program.locate(place.address())));
            }
        }
        Set<Location> timers = new HashSet<>();
        timers(story, slices).forEach((flow, code) -> {
            Location at = story.flow(flow).orElseThrow().location().orElseThrow();
            if (!oldTimers.getOrDefault(flow, code).equals(code) && timers.add(at)) {
                warnings.add(warning("`" + flow + "` is waiting here already, and keeps its old timer", at));
            }
        });
        return warnings;
    }

    private static Problem warning(String message, Location at) {
        return CliCode.NEEDS_RESTART.warning(message + RESTART).at(at);
    }

    /** By address. An assignment sets something up if it is at the top of the story, or if it stores a time. */
    private static Map<Integer, SetUp> setUps(Bytecode bytecode, Slices slices) {
        Map<Integer, SetUp> setUps = new LinkedHashMap<>();
        for (int scope = 0; scope < bytecode.scopes().size(); scope++) {
            String knot = bytecode.scopes().get(scope).path();
            for (int at = bytecode.scopes().get(scope).start();
                    at < bytecode.endOfScope(scope);
                    at = bytecode.next(at)) {
                Opcode opcode = bytecode.opcodeAt(at);
                if (ASSIGNING.contains(opcode) && slices.readsTheClock(at)) {
                    setUps.put(at, new SetUp(knot, slices.of(at)));
                } else if (SETTING_UP.contains(opcode) || (ASSIGNING.contains(opcode) && scope == 0)) {
                    setUps.put(at, new SetUp(knot, Set.of(slices.statement(at))));
                }
            }
        }
        return setUps;
    }

    /** The knot, choice or gather that it is in has been visited, and no flow stands earlier in that knot. */
    private static boolean isPassed(RunningStory story, int address) {
        LoadedProgram program = story.program();
        Location at = program.locate(address);
        int start = -1;
        boolean visited = at.knot().isEmpty();
        List<Counter> counters = program.bytecode().counters();
        FlowScope scope = story.scopeOf(story.main());
        for (int index = 0; index < counters.size(); index++) {
            Counter counter = counters.get(index);
            if (counter.kind() != Counter.Kind.SEQUENCE && counter.address() > start && counter.address() <= address) {
                start = counter.address();
                visited = counter.local() || scope.visits(index) > 0;
            }
        }
        for (Flow flow : story.flows()) {
            Location here = flow.location().orElse(at);
            if (here.knot().equals(at.knot()) && here.file().equals(at.file()) && here.line() < at.line()) {
                return false;
            }
        }
        return visited;
    }

    /** By flow: the code that gave the length of its running timer, which is the last one above it in its knot. */
    private static Map<String, Set<String>> timers(RunningStory story, Slices slices) {
        LoadedProgram program = story.program();
        Bytecode bytecode = program.bytecode();
        Map<String, TreeMap<Integer, Integer>> byKnotAndLine = new HashMap<>();
        for (int at = 0; at < bytecode.code().length; at = bytecode.next(at)) {
            Opcode opcode = bytecode.opcodeAt(at);
            if (opcode == Opcode.CHOOSE_WITHIN
                    || (opcode == Opcode.SLEEP
                            && bytecode.sleeps().get(bytecode.code()[at + 1]).timed())) {
                Location timer = program.locate(at);
                byKnotAndLine
                        .computeIfAbsent(timer.knot(), unused -> new TreeMap<>())
                        .put(timer.line(), at);
            }
        }
        Map<Integer, Set<String>> known = new HashMap<>();
        Map<String, Set<String>> timers = new LinkedHashMap<>();
        for (Flow flow : story.flows()) {
            if (flow.choiceDeadline().isPresent()
                    || flow.waits().stream().anyMatch(wait -> wait.deadline().isPresent())) {
                flow.location()
                        .map(at -> byKnotAndLine
                                .getOrDefault(at.knot(), new TreeMap<>())
                                .floorEntry(at.line()))
                        .ifPresent(
                                timer -> timers.put(flow.name(), known.computeIfAbsent(timer.getValue(), slices::of)));
            }
        }
        return timers;
    }
}
