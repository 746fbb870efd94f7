package dev.dormouse.runtime.internal.save;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.save.outline.ProgramIndex;
import dev.dormouse.runtime.internal.save.snapshot.SavedReading;
import dev.dormouse.runtime.internal.save.snapshot.SavedValue;
import dev.dormouse.runtime.internal.save.snapshot.SavedVariable;
import dev.dormouse.runtime.internal.save.snapshot.SavedVisits;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import dev.dormouse.runtime.internal.value.Table;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Reading;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Puts saved variables and counts into their cells. Where an edit has added or removed {@code #@local}, {@code main}
 * goes on seeing the value that it saw.
 */
final class CellResolver {
    final long[] cells;
    final @Nullable Object[] objects;

    private final Executable program;
    private final CellLayout layout;
    private final PositionResolver positions;
    private final SavedValueResolver values;

    CellResolver(
            Executable program, PositionResolver positions, SavedValueResolver values, Snapshot.WorldState worldState) {
        this.program = program;
        this.positions = positions;
        this.values = values;
        layout = program.layout();
        cells = new long[layout.size()];
        objects = new Object[layout.globals()];
        for (int global = 0; global < layout.globals(); global++) {
            cells[global] = program.declaredValue(global);
            objects[global] = program.declaredObject(global);
        }
        cells[layout.turns()] = Values.ofInt(worldState.turns());
        cells[layout.seed()] = Values.ofInt(worldState.seed());
        cells[layout.previousRandom()] = Values.ofInt(worldState.previousRandom());
        cells[layout.clock()] = worldState.clockMillis();
        cells[layout.players()] = worldState.players();
    }

    /** Resolves the saved shared cells, for which the flow is {@code main}, or one flow's local cells. */
    void resolve(List<SavedVariable> variables, List<SavedVisits> visits, boolean wereLocal, RestoredFlow flow) {
        for (SavedVariable variable : variables) {
            int global = values.global(variable.name(), "its value is dropped");
            if (global != NONE && (program.isTable(global) || variable.value() instanceof SavedValue.Entries)) {
                Table table = values.table(global, variable.value());
                if (table.size() > 0) {
                    cells[global] = Values.A_TABLE;
                    objects[global] = table;
                }
            } else if (global != NONE && keeps(global, wereLocal, flow)) {
                ValueStack stack = values.scratch();
                values.push(variable.value(), stack);
                put(global, stack.pop(), stack.popped(), flow);
            }
        }
        for (SavedVisits knot : visits) {
            int[] entries = knot.entries();
            for (int i = 0; i < entries.length; i += SavedVisits.ENTRY_LENGTH) {
                int counter = positions.counter(knot.knot(), entries[i]);
                if (counter != NONE && keeps(layout.visits(counter), wereLocal, flow)) {
                    put(layout.visits(counter), Values.ofInt(entries[i + 1]), null, flow);
                    // A sequence has no stamp, and a flow keeps only the cells that it has written.
                    if (entries[i + 2] != 0) {
                        put(layout.turnStamp(counter), Values.ofInt(entries[i + 2]), null, flow);
                    }
                }
            }
        }
    }

    private boolean keeps(int cell, boolean wasLocal, RestoredFlow flow) {
        if (program.isLocal(cell) == wasLocal) {
            return true;
        }
        int counter = layout.counterOf(cell);
        String name = counter == NONE
                ? program.bytecode().globals().get(cell).name()
                : ProgramIndex.knotOf(program.locate(
                                program.bytecode().counters().get(counter).address())
                        .knot());
        String cause = "`" + name + "` is " + (wasLocal ? "no longer" : "now") + " #@local";
        if (flow.isMain()) {
            positions.notes.moved(
                    cause, wasLocal ? "all flows share what `main` had" : "only `main` keeps what it held", NONE);
        } else {
            positions.notes.dropped(cause, "the flow's own copy is dropped");
        }
        return flow.isMain();
    }

    private void put(int cell, long value, @Nullable Object object, RestoredFlow flow) {
        if (value == Values.UNDECLARED) {
            return;
        }
        if (program.isLocal(cell)) {
            flow.locals = flow.locals.with(cell, value, object);
        } else {
            cells[cell] = value;
            if (layout.isGlobal(cell)) {
                objects[cell] = Values.hasObject(value) ? object : null;
            }
        }
    }

    /** A reading of what is gone is left out, which at worst wakes a persistent policy once more. */
    Set<Reading> readings(List<SavedReading> saved) {
        Set<Reading> readings = new HashSet<>();
        for (SavedReading reading : saved) {
            int cell = cellOf(reading);
            if (cell == layout.clock() && reading.value() instanceof SavedValue.Int millis) {
                readings.add(new Reading(cell, millis.number(), null));
            } else if (cell != NONE) {
                List<Value> arguments = arguments(reading);
                ValueStack stack = values.scratch();
                values.push(reading.value(), stack);
                readings.add(Reading.forPolicy(cell, stack.pop(), stack.popped(), arguments));
            }
        }
        return readings;
    }

    private @Nullable List<Value> arguments(SavedReading reading) {
        if (reading.arguments() == null) {
            return null;
        }
        List<Value> arguments = new ArrayList<>();
        for (SavedValue saved : reading.arguments()) {
            Value argument = values.forHost(saved);
            arguments.add(argument == null ? Value.none() : argument);
        }
        return arguments;
    }

    private int cellOf(SavedReading reading) {
        return switch (reading.source()) {
            case VARIABLE -> program.names().global(reading.name());
            case QUERY -> {
                int external = program.names().external(reading.name());
                yield external == NONE ? NONE : layout.signal(external);
            }
            case VISITS, STAMP -> {
                int counter = positions.counter(reading.name(), reading.anchor());
                if (counter == NONE) {
                    yield NONE;
                }
                yield reading.source() == SavedReading.Source.VISITS
                        ? layout.visits(counter)
                        : layout.turnStamp(counter);
            }
            case TURNS -> layout.turns();
            case SEED -> layout.seed();
            case RANDOM -> layout.previousRandom();
            case CLOCK -> layout.clock();
            case PLAYERS -> layout.players();
            case FLOWS -> layout.flows();
        };
    }
}
