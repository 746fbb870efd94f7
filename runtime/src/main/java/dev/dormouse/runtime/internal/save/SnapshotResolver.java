package dev.dormouse.runtime.internal.save;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.save.outline.ProgramIndex;
import dev.dormouse.runtime.internal.save.snapshot.SaveErrors;
import dev.dormouse.runtime.internal.save.snapshot.SavedFlow;
import dev.dormouse.runtime.internal.save.snapshot.SavedPhase;
import dev.dormouse.runtime.internal.save.snapshot.SavedPolicy;
import dev.dormouse.runtime.internal.save.snapshot.SavedValue;
import dev.dormouse.runtime.internal.save.snapshot.SavedVariable;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import dev.dormouse.runtime.internal.value.Table;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Localizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Resolves a snapshot against a program. It validates everything in the snapshot, and changes no running story. */
public final class SnapshotResolver {
    private final Snapshot snapshot;
    private final Limits limits;
    private final Localizer localizer;
    private final ProgramIndex programIndex;
    private final Executable program;
    private final PositionResolver positions;
    private final LoadNotes notes;
    private final SavedValueResolver values;
    private final CellResolver cells;
    private final int[] spawned;
    private final Map<Integer, Table> queuedKeys = new LinkedHashMap<>();
    private final Set<String> names = new HashSet<>();

    private SnapshotResolver(Snapshot snapshot, ProgramIndex programIndex, Limits limits, Localizer localizer) {
        this.localizer = localizer;
        this.snapshot = snapshot;
        this.programIndex = programIndex;
        this.limits = limits;
        program = programIndex.program();
        positions = new PositionResolver(programIndex, snapshot);
        notes = positions.notes;
        values = new SavedValueResolver(program, positions);
        cells = new CellResolver(program, positions, values, snapshot.world());
        spawned = new int[program.bytecode().places().size()];
    }

    /**
     * Resolves a snapshot.
     *
     * @throws SaveException if it is damaged, over a limit or from another story
     */
    public static RestoredStory resolve(
            Snapshot snapshot, ProgramIndex programIndex, Limits limits, Localizer localizer) {
        return new SnapshotResolver(snapshot, programIndex, limits, localizer).resolve();
    }

    private RestoredStory resolve() {
        SavedFlow savedMain = findMain();
        RestoredFlow main = new RestoredFlow(savedMain);
        cells.resolve(snapshot.variables(), snapshot.visits(), false, main);
        Map<Integer, Value> queued = queued();
        for (Map.Entry<String, Integer> count : snapshot.spawned().entrySet()) {
            noteSpawned(positions.place(count.getKey()), count.getValue());
        }
        List<RestoredFlow> flows = new ArrayList<>(snapshot.flows().size());
        for (SavedFlow saved : snapshot.flows()) {
            RestoredFlow flow =
                    saved.name.equals(Snapshot.MAIN) && !saved.isStopping() ? main : new RestoredFlow(saved);
            notes.setFlow(saved.name);
            resolve(saved, flow);
            if (saved.extras != null || program.uses(Opcode.CHANGED)) {
                new ExtrasCodec(programIndex, positions, values, localizer, limits).resolve(saved.extras, flow);
            }
            flows.add(flow);
        }
        return new RestoredStory(
                cells.cells, cells.objects, queued, queuedKeys, snapshot.listening(), spawned, flows, notes);
    }

    private SavedFlow findMain() {
        for (SavedFlow flow : snapshot.flows()) {
            if (flow.name.equals(Snapshot.MAIN) && !flow.isStopping()) {
                int living = 0;
                for (SavedFlow other : snapshot.flows()) {
                    living += other.phase.isFinished() ? 0 : 1;
                }
                if (living > limits.flows()) {
                    throw new SaveException(
                            SaveException.Reason.OVER_LIMIT,
                            "the save has " + living + " flows, and the limit is " + limits.flows());
                }
                return flow;
            }
        }
        throw notes.damage("it has no flow `" + Snapshot.MAIN + "`");
    }

    private Map<Integer, Value> queued() {
        Map<Integer, Value> queued = new LinkedHashMap<>();
        for (SavedVariable write : snapshot.queued()) {
            String outcome = "a write that was queued for it is dropped";
            int global = values.global(write.name(), outcome);
            if (write.value() instanceof SavedValue.Entries || (global != NONE && program.isTable(global))) {
                if (global != NONE) {
                    queuedKeys.put(global, values.table(global, write.value()));
                }
                continue;
            }
            Value value = values.forHost(write.value());
            if (value instanceof Value.NoValue) {
                throw notes.damage("a queued write has no value");
            } else if (global != NONE && program.isLocal(global)) {
                notes.dropped("`" + write.name() + "` is #@local", outcome);
            } else if (global != NONE && value != null) {
                queued.put(global, value);
            }
        }
        return queued;
    }

    private void noteSpawned(int place, int count) {
        if (place != NONE) {
            spawned[place] = Math.max(spawned[place], count);
        }
    }

    private void resolve(SavedFlow saved, RestoredFlow flow) {
        FlowValidator.check(saved, limits, notes);
        int ordinal = registerName(saved);
        FiberCodec.resolve(saved, flow, program, positions, cells);
        // If its knot was renamed or removed, a flow keeps its old name, since that is how a host finds it.
        if (flow.origin != NONE && program.place(flow.origin).path().equals(withoutOrdinal(saved.name))) {
            flow.ordinal = ordinal;
        }
        if (saved.policy != null) {
            policy(saved.policy, flow);
        }
        FlowResolver resolver = new FlowResolver(programIndex, positions, values, localizer, saved, flow);
        if (resolver.resolve()) {
            return;
        }
        if (flow.origin != NONE) {
            resolver.restartAt(positions.withoutVisit(program.place(flow.origin).address()));
        } else if (flow.isMain()) {
            resolver.restartAt(positions.withoutVisit(RestartPoint.of(program, cells.cells, spawned)));
        } else {
            notes.dropped(resolver.describeLoss(), flow.policy == null ? "it ends" : "it waits for its policy");
            flow.moveTo(null, 0);
            flow.phase = flow.policy == null ? SavedPhase.DONE : SavedPhase.IDLE;
        }
    }

    /** Checks and reserves a flow's name. Returns its ordinal: 1 for {@code guard}, 2 for {@code guard#2}. */
    private int registerName(SavedFlow saved) {
        if (!saved.isStopping() && !names.add(saved.name)) {
            throw SaveErrors.of("two flows are named `" + saved.name + "`");
        }
        int separator = saved.name.indexOf('#');
        int ordinal = separator < 0 ? 1 : ordinal(saved.name.substring(separator + 1));
        noteSpawned(program.names().place(withoutOrdinal(saved.name)), ordinal);
        return ordinal;
    }

    private static String withoutOrdinal(String name) {
        int separator = name.indexOf('#');
        return separator < 0 ? name : name.substring(0, separator);
    }

    private int ordinal(String digits) {
        try {
            int ordinal = Integer.parseInt(digits);
            if (ordinal > 1 && Integer.toString(ordinal).equals(digits)) {
                return ordinal;
            }
        } catch (NumberFormatException e) {
            // Reported below, like any other invalid number.
        }
        throw notes.damage("the name does not end in a number above 1");
    }

    private void policy(SavedPolicy saved, RestoredFlow flow) {
        List<Value> arguments = new ArrayList<>();
        for (SavedValue argument : saved.arguments()) {
            Value value = values.forHost(argument);
            // Too few arguments get the policy dropped, with a note.
            if (value != null) {
                arguments.add(value);
            }
        }
        flow.policy = new Policy(saved.kind(), pathNow(saved.function()), arguments, pathNow(saved.knot()));
        flow.latched = saved.latched();
        flow.lastReadings = saved.readings() == null ? null : cells.readings(saved.readings());
    }

    private String pathNow(String path) {
        int place = positions.place(path);
        return place == NONE || program.names().place(path) != NONE
                ? path
                : program.place(place).path();
    }
}
