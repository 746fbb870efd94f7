package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.ArmedInterrupt;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.Wait;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.PendingCall;
import dev.dormouse.runtime.internal.flow.Phase;
import dev.dormouse.runtime.internal.flow.PolicyState;
import dev.dormouse.runtime.internal.host.ReentrancyGuard;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.program.CellNames;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Scope;
import dev.dormouse.runtime.internal.schedule.ResidentFlow;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.vm.Dependencies;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.FlowCells;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.vm.HostValues;
import dev.dormouse.runtime.internal.vm.Interrupt;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.Reading;
import dev.dormouse.runtime.internal.vm.StackImage;
import dev.dormouse.runtime.internal.vm.TracedError;
import dev.dormouse.runtime.internal.watch.Timer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Says where a flow is and what it waits for. It cannot change the story. */
final class FlowInspector {
    private final Bytecode bytecode;
    private final HostValues values;

    private final Executable program;
    private final Machine machine;

    private final ReentrancyGuard guard;
    private final ResidentFlow resident;

    FlowInspector(Executable program, Machine machine, ReentrancyGuard guard, ResidentFlow resident) {
        this.program = program;
        this.machine = machine;

        this.guard = guard;
        this.resident = resident;
        bytecode = program.bytecode();
        values = new HostValues(program);
    }

    @SuppressWarnings("ReferenceEquality")
    Optional<Location> location(FlowState flow) {
        if (flow == guard.running && flow.phase == Phase.RUNNING) {
            return Optional.of(machine.location());
        }
        resident.evict();
        if (flow.stack == null) {
            return flow.lastChoice == null
                    ? Optional.empty()
                    : Optional.of(first(flow.lastChoice).location());
        }
        return Optional.of(program.locate(flow.detail instanceof PendingCall ? flow.address - 1 : flow.address));
    }

    private static GatheredChoice first(GatheredChoice last) {
        GatheredChoice first = last;
        for (GatheredChoice offer = last; offer != null; offer = offer.previous()) {
            first = offer;
        }
        return first;
    }

    List<Wait> waits(FlowState flow) {
        guard.checkMayWrite("ask what a flow waits for");
        return switch (flow.currentPhase()) {
            case ASLEEP -> List.of(sleep(flow));
            case IDLE -> List.of(policy(flow, Objects.requireNonNull(flow.policy)));
            case CHOOSING, DECIDING -> hiddenChoices(flow);
            case AWAITING -> {
                String name = bytecode.externals()
                        .get(flow.detail(PendingCall.class).external)
                        .name();
                Location at = program.locate(flow.address - 1);
                yield List.of(new Wait(Wait.Kind.EXTERNAL, name, at, Map.of(), Optional.empty()));
            }
            default -> List.of();
        };
    }

    List<ArmedInterrupt> interrupts(FlowState flow) {
        guard.checkMayWrite("ask for a flow's interrupts");
        List<ArmedInterrupt> armed = new ArrayList<>();
        for (Interrupt interrupt : flow.status().isFinished() ? List.<Interrupt>of() : flow.extras.interrupts) {
            armed.add(new ArmedInterrupt(
                    program.place(interrupt.knot).path(),
                    interrupt.once,
                    interrupt.ready,
                    bytecode.conditions().get(interrupt.condition).source(),
                    program.locate(interrupt.address),
                    readings(flow, interrupt.temps, interrupt.condition)));
        }
        return List.copyOf(armed);
    }

    private Wait sleep(FlowState flow) {
        Optional<Duration> deadline = flow.detail instanceof Timer timer
                ? Optional.of(Duration.ofMillis(timer.deadlineMillis()))
                : Optional.empty();
        int condition = program.sleepAt(flow.address).condition();
        Location at = program.locate(flow.address);
        if (condition == Bytecode.NONE) {
            return new Wait(Wait.Kind.SLEEP, "", at, Map.of(), deadline);
        }
        Map<String, Value> readings = readings(flow, Objects.requireNonNull(flow.stack), condition);
        return new Wait(Wait.Kind.SLEEP, bytecode.conditions().get(condition).source(), at, readings, deadline);
    }

    private Wait policy(FlowState flow, PolicyState state) {

        Map<String, Value> readings = new LinkedHashMap<>();
        addCells(flow, program.dependenciesOfFunction(state.function), readings);
        addAnswers(
                program.dependenciesOfFunction(state.function),
                () -> machine.conditionEvaluator().holds(flow, state.call, state.function),
                readings);
        Location at = program.locate(program.place(state.function).address());
        return new Wait(
                Wait.Kind.POLICY,
                describeCall(state.policy.function(), state.policy.arguments()),
                at,
                Collections.unmodifiableMap(readings),
                Optional.empty());
    }

    /** The hidden choices that a change in the world could show again. */
    private List<Wait> hiddenChoices(FlowState flow) {
        List<Wait> waits = new ArrayList<>();
        for (GatheredChoice offer = flow.lastChoice; offer != null; offer = offer.previous()) {
            ChoiceSite site = offer.site();
            boolean usedUp = site.onceOnly() && machine.cellsOf(flow).visits(site.counter()) > 0;
            if (site.condition() != Bytecode.NONE
                    && !usedUp
                    && !flow.choices().contains(offer)
                    && machine.hasLiveChoices()
                    && machine.conditionEvaluator().isLive(offer)) {
                String source = bytecode.conditions().get(site.condition()).source();
                Map<String, Value> readings = readings(flow, offer.stack(), site.condition());
                waits.add(new Wait(Wait.Kind.HIDDEN_CHOICE, source, offer.location(), readings, Optional.empty()));
            }
        }
        Collections.reverse(waits);
        return List.copyOf(waits);
    }

    private Map<String, Value> readings(FlowState flow, StackImage stack, int condition) {
        Dependencies dependencies = program.dependenciesOfCondition(condition);
        ValueStack held = new ValueStack();
        machine.conditionEvaluator().resolveTemps(flow, stack, dependencies.temps(), held);
        Scope scope = bytecode.scopes().get(Frames.scope(stack.slots(), stack.frame()));
        Map<String, Value> readings = new LinkedHashMap<>();
        for (int i = 0; i < held.size; i++) {
            String name = scope.temps().get(dependencies.temps()[i]);
            if (Values.kind(held.slots[i]) == Values.GLOBAL_REF) {
                int global = (int) held.slots[i];
                readings.put(name + " (" + bytecode.globals().get(global).name() + ")", valueOf(flow, global));
            } else {
                readings.put(name, values.toHost(held.slots[i], held.objects[i]));
            }
        }
        addCells(flow, dependencies, readings);
        addAnswers(dependencies, () -> machine.conditionEvaluator().holdsOn(flow, stack, condition), readings);
        return Collections.unmodifiableMap(readings);
    }

    /** Only running the condition shows what it asks of a query, a table or {@code RUNNING}. Each question gets an entry. */
    private void addAnswers(Dependencies dependencies, Runnable check, Map<String, Value> readings) {
        if (dependencies.externals().length == 0 && !program.uses(Opcode.TABLE_GET) && !program.uses(Opcode.RUNNING)) {
            return;
        }
        Set<Reading> read = new LinkedHashSet<>();
        machine.conditionEvaluator().traceInto(read);
        try {
            check.run();
        } catch (TracedError reportedByThePass) {
            // The answers that came before the fault are still shown.
        } finally {
            machine.conditionEvaluator().traceInto(null);
        }
        for (Reading reading : read) {
            int external = program.layout().externalOf(reading.cell());
            if (external != Bytecode.NONE) {
                Value answer = values.toHost(reading.value(), reading.object());
                readings.put(CellNames.of(bytecode, reading.cell()), answer);
                readings.put(
                        describeCall(
                                bytecode.externals().get(external).name(), Objects.requireNonNull(reading.arguments())),
                        answer);
            } else if (reading.arguments() != null) {
                readings.put(
                        nameOfEntry(
                                bytecode, reading.cell(), reading.arguments().get(0)),
                        values.toHost(reading.value(), reading.object()));
            }
        }
    }

    /** As a writer would ask for one key of a table, or for one count of flows. */
    static String nameOfEntry(Bytecode bytecode, int cell, Value key) {
        return bytecode.cells().isGlobal(cell)
                ? "GET(" + bytecode.globals().get(cell).name() + ", " + describe(key) + ")"
                : "RUNNING(" + describe(key) + ")";
    }

    private static String describe(Value value) {
        if (value instanceof Value.DivertValue divert) {
            return "-> " + divert.path();
        }
        return value instanceof Value.StringValue ? "\"" + value + "\"" : value.toString();
    }

    private static String describeCall(String function, List<Value> arguments) {
        List<String> written = new ArrayList<>();
        for (Value argument : arguments) {
            written.add(argument instanceof Value.DivertValue ? argument.toString() : describe(argument));
        }
        return function + "(" + String.join(", ", written) + ")";
    }

    private void addCells(FlowState flow, Dependencies dependencies, Map<String, Value> readings) {
        for (int cell : dependencies.local()) {
            addCell(flow, cell, readings);
        }
        for (int cell : dependencies.shared()) {
            addCell(flow, cell, readings);
        }
    }

    private void addCell(FlowState flow, int cell, Map<String, Value> readings) {
        CellLayout layout = program.layout();
        FlowCells cells = machine.cellsOf(flow);
        int counter = layout.counterOf(cell);
        Value value;
        if (cell == layout.flowName()) {
            value = Value.of(flow.name());
        } else if (cell == layout.flows() || (layout.isGlobal(cell) && program.isTable(cell))) {
            return;
        } else if (layout.isGlobal(cell)) {
            value = valueOf(flow, cell);
        } else if (counter != Bytecode.NONE && cell == layout.turnStamp(counter)) {
            value = Value.of(cells.turnsSince(counter));
        } else if (cell == layout.clock()) {
            value = Value.of(Values.toFloat(cells.now()));
        } else {
            value = layout.externalOf(cell) == Bytecode.NONE ? Value.of(cells.readInt(cell)) : Value.none();
        }
        readings.put(CellNames.of(bytecode, cell), value);
    }

    private Value valueOf(FlowState flow, int global) {
        FlowCells cells = machine.cellsOf(flow);
        return values.toHost(cells.read(global), cells.object(global));
    }
}
