package dev.dormouse.cli.play.local;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Counter;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.story.FlowScope;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import dev.dormouse.runtime.internal.story.RunningStory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Warns of the edits that a running story will not notice, because it has passed their lines already. */
public final class PendingEdits {
    private static final String RESTART = "; `:restart` starts again with the edit";
    private static final String NEW_ROOM = "; a new room starts with the edit";

    private PendingEdits() {}

    /** For a story that has just been loaded into its edited version. */
    static List<Problem> inStory(Program old, Story edited) {
        RunningStory story = (RunningStory) edited;
        LoadedProgram program = story.program();
        LastingEdits edits = new LastingEdits((LoadedProgram) old, program);
        List<Problem> warnings = new ArrayList<>();
        for (int address : edits.setUps) {
            if (isPassed(story, address)) {
                warnings.add(warning(
                        "this new " + LastingEdits.nameOf(program.bytecode().opcodeAt(address))
                                + " has been passed already, and does nothing until its line runs" + RESTART,
                        program.locate(address)));
            }
        }
        for (Program.Variable variable : edits.variables) {
            if (!story.get(variable.name()).equals(variable.declaredValue())) {
                warnings.add(warning(
                        "`" + variable.name() + "` keeps the value that it has, whatever it is declared with" + RESTART,
                        variable.location()));
            }
        }
        for (Place place : edits.newPlayerKnots) {
            warnings.add(warning(
                    "the players have joined already, so nobody starts at `" + place.path() + "`" + RESTART,
                    program.locate(place.address())));
        }
        Map<Integer, Flow> running = runningTimers(story);
        edits.timers.stream()
                .map(running::get)
                .filter(Objects::nonNull)
                .forEach(flow -> warnings.add(warning(
                        "`" + flow.name() + "` is waiting here already, and keeps its old timer" + RESTART,
                        flow.location().orElseThrow())));
        return warnings;
    }

    /** For a server, whose rooms may each be anywhere in the story. */
    public static List<Problem> inRooms(Program old, Program edited) {
        LoadedProgram program = (LoadedProgram) edited;
        LastingEdits edits = new LastingEdits((LoadedProgram) old, program);
        Set<String> oldKnots = new HashSet<>();
        ((LoadedProgram) old).bytecode().scopes().forEach(scope -> oldKnots.add(scope.path()));
        List<Problem> warnings = new ArrayList<>();
        Stream.concat(edits.setUps.stream(), edits.timers.stream())
                .map(program::locate)
                .filter(at -> oldKnots.contains(at.knot()))
                .forEach(at -> warnings.add(
                        warning("a room that has run this line keeps what it set up then" + NEW_ROOM, at)));
        for (Program.Variable variable : edits.variables) {
            warnings.add(
                    warning("rooms keep the value that `" + variable.name() + "` has" + NEW_ROOM, variable.location()));
        }
        for (Place place : edits.newPlayerKnots) {
            warnings.add(warning(
                    "players who have joined already do not start at `" + place.path() + "`" + NEW_ROOM,
                    program.locate(place.address())));
        }
        return warnings;
    }

    private static Problem warning(String message, Location at) {
        return CliCode.NEEDS_RESTART.warning(message).at(at);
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

    /** A flow that waits on each running timer, by its address. A flow's timer is the last one above it in its knot. */
    private static Map<Integer, Flow> runningTimers(RunningStory story) {
        LoadedProgram program = story.program();
        Bytecode bytecode = program.bytecode();
        Map<String, TreeMap<Integer, Integer>> byKnotAndLine = new HashMap<>();
        for (int at = 0; at < bytecode.code().length; at = bytecode.next(at)) {
            if (LastingEdits.startsTimer(bytecode, at)) {
                Location timer = program.locate(at);
                byKnotAndLine
                        .computeIfAbsent(timer.knot(), unused -> new TreeMap<>())
                        .put(timer.line(), at);
            }
        }
        Map<Integer, Flow> running = new HashMap<>();
        for (Flow flow : story.flows()) {
            if (flow.choiceDeadline().isPresent()
                    || flow.waits().stream().anyMatch(wait -> wait.deadline().isPresent())) {
                flow.location()
                        .map(at -> byKnotAndLine
                                .getOrDefault(at.knot(), new TreeMap<>())
                                .floorEntry(at.line()))
                        .ifPresent(timer -> running.putIfAbsent(timer.getValue(), flow));
            }
        }
        return running;
    }
}
