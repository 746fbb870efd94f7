package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.host.WakeObserver;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellNames;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Rows;
import dev.dormouse.runtime.internal.vm.ConditionEvaluator;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.vm.Interrupt;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.Reading;
import dev.dormouse.runtime.internal.vm.StackImage;
import dev.dormouse.runtime.internal.vm.TracedError;
import dev.dormouse.runtime.internal.vm.WriteWatch;
import dev.dormouse.runtime.internal.world.CellSet;
import dev.dormouse.runtime.internal.world.WorldClock;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out why each flow wakes. It checks conditions on a machine of its own, so the story does not notice. */
public final class WakeTracer implements WakeObserver, WriteWatch.Listener {
    /** Receives the trace. */
    public interface Listener {
        void happened(WakeEvent event);

        /** A pass begins with these cells in its delta. Passes for the clock alone are left out. */
        void precisePass(Duration time, List<String> delta);

        /** A pass is coarse. The list has the host's direct writes, and is empty after a load. */
        void coarsePass(Duration time, List<String> unrecorded);
    }

    private static final int REMEMBERED_FLOWS = 10_000;

    private final Executable program;
    private final Bytecode bytecode;
    private final WorldClock clock;
    private final ConditionEvaluator evaluator;
    private final Map<Flow, WakeEvent> lastWakes = new LinkedHashMap<>();
    private final Set<String> unrecorded = new LinkedHashSet<>();
    private Map<String, WakeEvent.Write> sincePass = new HashMap<>();
    private Map<String, WakeEvent.Write> beforePass = new HashMap<>();
    private @Nullable Listener listener;

    WakeTracer(Executable program, Machine machine, WorldClock clock) {
        this.program = program;
        this.clock = clock;
        bytecode = program.bytecode();
        evaluator = machine.nested(true).conditionEvaluator();
        WriteWatch.install(machine, awaitedCells(), this);
    }

    /** The cells that a flow may wait on. A global that is passed by reference may stand behind any temp. */
    private BitSet awaitedCells() {
        Rows rows = program.rows();
        BitSet cells = new BitSet();
        IntArrayList worklist = new IntArrayList();
        for (int i = 0; i < bytecode.conditions().size(); i++) {
            if (bytecode.conditions().get(i).kind() != Condition.Kind.CONDITIONAL) {
                worklist.push(rows.ofCondition()[i]);
            }
        }
        BitSet seen = new BitSet();
        while (!worklist.isEmpty()) {
            int row = worklist.popInt();
            if (row != Bytecode.NONE && !seen.get(row)) {
                seen.set(row);
                for (int cell : rows.rows().get(row).reads()) {
                    cells.set(cell);
                }
                worklist.addElements(worklist.size(), rows.rows().get(row).includes());
            }
        }
        for (int at = 0; at < bytecode.code().length; at = bytecode.next(at)) {
            if (bytecode.opcodeAt(at) == Opcode.REF_GLOBAL) {
                cells.set(bytecode.code()[at + 1]);
            }
        }
        return cells;
    }

    /** With null, only the last wake of each flow is kept. */
    public void setListener(@Nullable Listener listener) {
        this.listener = listener;
    }

    /** Null if it has not woken, or if many other flows have since. */
    public @Nullable WakeEvent lastWake(Flow flow) {
        return lastWakes.get(flow);
    }

    /** The key is null unless the variable is a table. */
    public void noteHostWrite(String variable, @Nullable Value key, Value value, boolean recorded) {
        String name = nameOf(program.names().global(variable), key);
        sincePass.put(name, new WakeEvent.Write(name, value, "", null));
        if (!recorded) {
            unrecorded.add(name);
        }
    }

    private String nameOf(int cell, @Nullable Value key) {
        return key == null ? CellNames.of(bytecode, cell) : FlowInspector.nameOfEntry(bytecode, cell, key);
    }

    private boolean isTurnStamp(int cell) {
        int counter = program.layout().counterOf(cell);
        return counter != Bytecode.NONE && cell == program.layout().turnStamp(counter);
    }

    @Override
    public void wrote(Fiber flow, int address, int cell, @Nullable Value key, Value value) {
        String name = nameOf(cell, key);
        Value shown = isTurnStamp(cell) ? Value.of(0) : value;
        sincePass.put(name, new WakeEvent.Write(name, shown, flow.name(), program.locate(address)));
    }

    @Override
    public void passing(@Nullable CellSet delta) {
        beforePass = sincePass;
        sincePass = new HashMap<>();
        if (listener != null && delta == null) {
            listener.coarsePass(now(), List.copyOf(unrecorded));
        } else if (listener != null && delta != null) {
            List<String> names = new ArrayList<>();
            for (int i = 0; i < delta.size(); i++) {
                // A turn stamp is written with each visit, and would only repeat it.
                if (!isTurnStamp(delta.get(i))) {
                    names.add(nameOf(delta.get(i), null));
                }
            }
            if (names.size() > 1
                    || (names.size() == 1 && delta.get(0) != program.layout().clock())) {
                listener.precisePass(now(), names);
            }
        }
        unrecorded.clear();
    }

    @Override
    public void waking(FlowState flow) {
        Check check = check(flow, flow.stack, program.sleepAt(flow.address).condition(), null);
        woke(flow, event(WakeEvent.Kind.WAKE, flow, "", check, program.locate(flow.address), !check.holds()));
    }

    @Override
    public void choosing(FlowState flow, GatheredChoice choice) {
        Check check = check(flow, choice.stack(), choice.site().condition(), null);
        boolean timedOut = choice.site().fallback() && flow.extras.isPastChoiceDeadline(clock.nowMillis());
        woke(flow, event(WakeEvent.Kind.CHOICE, flow, choice.text(), check, choice.location(), timedOut));
    }

    @Override
    public void interrupting(FlowState flow, Interrupt interrupt) {
        Check check = check(flow, interrupt.temps, interrupt.condition, interrupt);
        String knot = program.place(interrupt.knot).path();
        woke(flow, event(WakeEvent.Kind.INTERRUPT, flow, knot, check, program.locate(interrupt.address), false));
    }

    @Override
    public void withdrawing(FlowState flow, List<Choice> shown, @Nullable Interrupt due) {
        Listener to = listener;
        if (to == null) {
            return;
        }
        Set<Choice> kept = due == null ? new HashSet<>(flow.choices()) : Set.of();
        for (Choice gone : shown) {
            if (!kept.contains(gone) && gone instanceof GatheredChoice choice) {
                Check check = due == null
                        ? check(flow, choice.stack(), choice.site().condition(), null)
                        : check(flow, due.temps, due.condition, due);
                check = due == null && check.holds() ? Check.NONE : check;
                boolean timedOut = check.source().isEmpty() && flow.extras.isPastChoiceDeadline(clock.nowMillis());
                to.happened(event(WakeEvent.Kind.WITHDRAWN, flow, choice.text(), check, choice.location(), timedOut));
            }
        }
    }

    private record Check(String source, boolean holds, List<WakeEvent.Write> writes) {
        static final Check NONE = new Check("", false, List.of());
    }

    private Check check(FlowState flow, @Nullable StackImage stack, int condition, @Nullable Interrupt interrupt) {
        if (condition == Bytecode.NONE || stack == null) {
            return Check.NONE;
        }
        Set<Reading> readings = new LinkedHashSet<>();
        evaluator.traceInto(readings);
        boolean holds = false;
        try {
            holds = interrupt == null ? evaluator.holdsOn(flow, stack, condition) : evaluator.holds(flow, interrupt);
        } catch (TracedError reportedByTheFlow) {
            // What it read before the fault still explains it.
        }
        Set<WakeEvent.Write> writes = new LinkedHashSet<>();
        for (Reading reading : readings) {
            List<Value> key = reading.arguments();
            WakeEvent.Write write =
                    beforePass.get(nameOf(reading.cell(), key == null || key.isEmpty() ? null : key.get(0)));
            if (write != null) {
                writes.add(write);
            }
        }
        return new Check(bytecode.conditions().get(condition).source(), holds, List.copyOf(writes));
    }

    private WakeEvent event(
            WakeEvent.Kind kind, FlowState flow, String subject, Check check, Location at, boolean timedOut) {
        return new WakeEvent(
                kind, now(), flow.name(), subject, check.source(), at, timedOut, timedOut ? List.of() : check.writes());
    }

    private void woke(FlowState flow, WakeEvent event) {
        lastWakes.remove(flow);
        lastWakes.put(flow, event);
        if (lastWakes.size() > REMEMBERED_FLOWS) {
            lastWakes.remove(lastWakes.keySet().iterator().next());
        }
        if (listener != null) {
            listener.happened(event);
        }
    }

    private Duration now() {
        return Duration.ofMillis(clock.nowMillis());
    }
}
