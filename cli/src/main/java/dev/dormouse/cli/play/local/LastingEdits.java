package dev.dormouse.cli.play.local;

import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The edits between two versions of a story whose lines set up something that outlasts them. */
final class LastingEdits {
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

    private record Line(String knot, Set<String> code) {}

    /** The addresses, in the edited story, of new or changed spawns, interrupts, deadlines and the like. */
    final List<Integer> setUps = new ArrayList<>();

    /** Likewise, of the timers whose length may differ. */
    final List<Integer> timers = new ArrayList<>();

    /** The shared variables that start with another value. */
    final List<Program.Variable> variables = new ArrayList<>();

    final List<Place> newPlayerKnots = new ArrayList<>();

    LastingEdits(LoadedProgram old, LoadedProgram edited) {
        Map<Line, Integer> unmatched = new HashMap<>();
        linesOf(old).values().forEach(line -> unmatched.merge(line, 1, Integer::sum));
        linesOf(edited).forEach((address, line) -> {
            if (unmatched.merge(line, -1, Integer::sum) < 0) {
                (startsTimer(edited.bytecode(), address) ? timers : setUps).add(address);
            }
        });
        // Values of two programs are compared as text, since each has its own lists and targets.
        Map<String, String> oldValues = new HashMap<>();
        old.variables()
                .forEach(variable ->
                        oldValues.put(variable.name(), variable.declaredValue().toString()));
        for (Program.Variable variable : edited.variables()) {
            String value = variable.declaredValue().toString();
            if (!variable.local()
                    && !oldValues.getOrDefault(variable.name(), value).equals(value)) {
                variables.add(variable);
            }
        }
        List<String> oldKnots = old.bytecode().places().stream()
                .filter(Place::player)
                .map(Place::path)
                .toList();
        edited.bytecode().places().stream()
                .filter(place -> place.player() && !oldKnots.contains(place.path()))
                .forEach(newPlayerKnots::add);
    }

    static boolean startsTimer(Bytecode bytecode, int address) {
        Opcode opcode = bytecode.opcodeAt(address);
        return opcode == Opcode.CHOOSE_WITHIN
                || (opcode == Opcode.SLEEP
                        && bytecode.sleeps().get(bytecode.code()[address + 1]).timed());
    }

    /** What a writer calls one of the {@link #setUps}. */
    static String nameOf(Opcode opcode) {
        return ASSIGNING.contains(opcode) ? "assignment" : "`" + opcode + "`";
    }

    /** By address. An assignment lasts if it is at the top of the story, or if it stores a time. */
    private static Map<Integer, Line> linesOf(LoadedProgram program) {
        Bytecode bytecode = program.bytecode();
        Slices slices = new Slices(program);
        Map<Integer, Line> lines = new LinkedHashMap<>();
        for (int scope = 0; scope < bytecode.scopes().size(); scope++) {
            String knot = bytecode.scopes().get(scope).path();
            for (int at = bytecode.scopes().get(scope).start();
                    at < bytecode.endOfScope(scope);
                    at = bytecode.next(at)) {
                Opcode opcode = bytecode.opcodeAt(at);
                if (startsTimer(bytecode, at) || (ASSIGNING.contains(opcode) && slices.readsTheClock(at))) {
                    lines.put(at, new Line(knot, slices.of(at)));
                } else if (SETTING_UP.contains(opcode) || (ASSIGNING.contains(opcode) && scope == 0)) {
                    lines.put(at, new Line(knot, Set.of(slices.statement(at))));
                }
            }
        }
        return lines;
    }
}
