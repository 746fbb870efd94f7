package dev.dormouse.cli.play.local;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Story;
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

/** Finds the edits that a running story will not notice, because it has passed their lines already. */
final class PendingEdits {
    /** Instructions that set up something lasting, and so usually run only once. */
    private static final Set<Opcode> SETTING_UP =
            EnumSet.of(Opcode.SPAWN, Opcode.INTERRUPT_WHEN, Opcode.DIVERT_WHEN, Opcode.ON_STOP);

    private static final String RESTART = "; `:restart` starts again with the edit";

    private final Map<String, Integer> oldSetUps = new HashMap<>();
    private final Set<String> oldPlayerKnots = new HashSet<>();
    private final Map<String, Float> oldTimers;

    /** Takes the story as it is before the reload. */
    PendingEdits(Story old) {
        Bytecode bytecode = ((RunningStory) old).program().bytecode();
        for (String setUp : setUps(bytecode).values()) {
            oldSetUps.merge(setUp, 1, Integer::sum);
        }
        bytecode.places().stream().filter(Place::player).forEach(place -> oldPlayerKnots.add(place.path()));
        oldTimers = timers((RunningStory) old);
    }

    /** The warnings for the story after it. */
    List<Problem> in(Story edited) {
        RunningStory story = (RunningStory) edited;
        LoadedProgram program = story.program();
        List<Problem> warnings = new ArrayList<>();
        Map<String, Integer> unmatched = new HashMap<>(oldSetUps);
        setUps(program.bytecode()).forEach((address, setUp) -> {
            if (unmatched.merge(setUp, -1, Integer::sum) < 0 && isPassed(story, address)) {
                warnings.add(warning(
                        "this new `" + program.bytecode().opcodeAt(address)
                                + "` has been passed already, and does nothing until its line runs",
                        program.locate(address)));
            }
        });
        for (Place place : program.bytecode().places()) {
            if (place.player() && !oldPlayerKnots.contains(place.path())) {
                warnings.add(warning(
                        "the players have joined already, so nobody starts at `" + place.path() + "`",
                        program.locate(place.address())));
            }
        }
        Set<Location> timers = new HashSet<>();
        timers(story).forEach((flow, seconds) -> {
            Location at = story.flow(flow).orElseThrow().location().orElseThrow();
            if (!oldTimers.getOrDefault(flow, seconds).equals(seconds) && timers.add(at)) {
                warnings.add(warning("`" + flow + "` is asleep here already, and keeps its old timer", at));
            }
        });
        return warnings;
    }

    private static Problem warning(String message, Location at) {
        return CliCode.NEEDS_RESTART.warning(message + RESTART).at(at);
    }

    /** By address: the instruction, its knot and its target. */
    private static Map<Integer, String> setUps(Bytecode bytecode) {
        Map<Integer, String> setUps = new LinkedHashMap<>();
        for (int scope = 0; scope < bytecode.scopes().size(); scope++) {
            String target = "";
            for (int at = bytecode.scopes().get(scope).start();
                    at < bytecode.endOfScope(scope);
                    at = bytecode.next(at)) {
                Opcode opcode = bytecode.opcodeAt(at);
                if (SETTING_UP.contains(opcode)) {
                    setUps.put(at, opcode + " " + bytecode.scopes().get(scope).path() + " " + target);
                }
                target = opcode == Opcode.PUSH_PLACE
                        ? bytecode.places().get(bytecode.code()[at + 1]).path()
                        : "";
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

    /** By flow: the length of the timer that it sleeps on, where that is written as a number. */
    private static Map<String, Float> timers(RunningStory story) {
        Bytecode bytecode = story.program().bytecode();
        int[] code = bytecode.code();
        Map<Location, Float> lengths = new HashMap<>();
        for (int at = 0, next = bytecode.next(0); next < code.length; at = next, next = bytecode.next(at)) {
            if (bytecode.opcodeAt(next) == Opcode.SLEEP
                    && bytecode.sleeps().get(code[next + 1]).timed()) {
                if (bytecode.opcodeAt(at) == Opcode.PUSH_INT) {
                    lengths.put(story.program().locate(next), (float) code[at + 1]);
                } else if (bytecode.opcodeAt(at) == Opcode.PUSH_FLOAT) {
                    lengths.put(story.program().locate(next), Float.intBitsToFloat(code[at + 1]));
                }
            }
        }
        Map<String, Float> timers = new LinkedHashMap<>();
        for (Flow flow : story.flows()) {
            if (flow.status() == Flow.Status.ASLEEP) {
                flow.location().map(lengths::get).ifPresent(seconds -> timers.put(flow.name(), seconds));
            }
        }
        return timers;
    }
}
