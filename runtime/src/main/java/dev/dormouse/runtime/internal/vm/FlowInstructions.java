package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.Operators;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.value.TableKey;
import dev.dormouse.runtime.internal.value.Times;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;

/** The instructions about flows themselves: their counts, interrupts and timed choices; and those on tables. */
final class FlowInstructions {
    /** A write copies a few nodes of the table. */
    private static final int STEPS_PER_TABLE_WRITE = 10;

    private final Machine machine;
    private final Executable program;
    private final CallStack stack;

    FlowInstructions(Machine machine) {
        this.machine = machine;
        program = machine.program;
        stack = machine.stack;
    }

    void arm(int at, int resume) {
        int knot = popParameterless("an interrupt", false);
        Interrupt interrupt = new Interrupt(program, at, knot, captureTemps(at));
        interrupt.baselines =
                machine.conditionEvaluator().baselines(machine.fiber, interrupt.temps, interrupt.condition);
        machine.spendConditionSteps();
        FlowExtras extras = machine.editExtras();
        machine.spend(extras.interrupts.size() + interrupt.temps.slots().length);
        machine.memory.allocate(MemoryCensus.INTERRUPT);
        extras.disarm(knot);
        if (extras.interrupts.size() >= Interrupt.MAX_ARMED) {
            throw new StoryError(
                    FaultCode.INTERRUPT_LIMIT,
                    "a flow can have no more than " + Interrupt.MAX_ARMED + " interrupts armed");
        }
        extras.interrupts = FlowExtras.appended(extras.interrupts, interrupt);
        machine.address = resume;
    }

    /** A {@code ref} to a global stays one. A {@code ref} to a temp becomes its value, as that frame may return. */
    private StackImage captureTemps(int at) {
        ValueStack frame = new ValueStack();
        int scope = program.scopeAt[at];
        frame.push(Frames.head(Frames.ROOT, scope, 0));
        frame.push(Frames.link(Frames.NO_CALLER, 0));
        for (int slot = 0; slot < program.slotCount(scope); slot++) {
            frame.push(Values.UNDECLARED);
        }
        CarriedTemps carried = null;
        for (int slot : program.dependenciesOfCondition(program.conditionOfInterrupt(at))
                .temps()) {
            machine.variables.pushTemp(slot);
            long value = stack.pop();
            if (slot < program.slotCount(scope)) {
                frame.slots[Frames.HEADER + slot] = value;
                frame.objects[Frames.HEADER + slot] = stack.popped();
            } else if (value != Values.UNDECLARED) {
                carried = CarriedTemps.with(carried, machine.variables.nameOf(slot), value, stack.popped());
            }
        }
        if (carried != null) {
            frame.slots[0] = Frames.carrying(frame.slots[0]);
            frame.objects[0] = carried;
        }
        return StackImage.of(frame, frame.size, Frames.HEADER);
    }

    void disarm() {
        int knot = stack.popPlace("DISARM needs a divert target");
        machine.spend(machine.fiber.extras.interrupts.size());
        machine.editExtras().disarm(knot);
    }

    void onStop() {
        int function = popParameterless("ON_STOP", true);
        machine.editExtras().onStop = function;
    }

    private int popParameterless(String user, boolean function) {
        int place = stack.popPlace(user + " needs a divert target");
        Place target = program.place(place);
        if ((target.kind() == Place.Kind.FUNCTION) != function) {
            throw new StoryError(
                    FaultCode.BAD_TARGET,
                    user + " needs a " + (function ? "function" : "knot") + ", and `" + target.path() + "` is not one");
        }
        if (target.parameters() > 0) {
            throw new StoryError(
                    FaultCode.BAD_TARGET,
                    "`" + target.path() + "` has parameters, and " + user + " gives it no arguments");
        }
        return place;
    }

    void chooseWithin() {
        long millis = Times.durationMillis(stack.pop(), "a timed choice");
        machine.editExtras().nextChoiceMillis = millis;
    }

    void running() {
        long subject = stack.pop();
        Object name = stack.popped();
        Value argument;
        int count;
        if (Values.kind(subject) == Values.PLACE) {
            count = machine.pendingFlows().countStartedAt((int) subject);
            argument = Value.divert(program.place((int) subject).path());
        } else if (subject == Values.A_STRING && name instanceof String text) {
            count = machine.pendingFlows().countNamed(text);
            argument = Value.of(text);
        } else {
            throw StoryError.wrongType("RUNNING needs a flow's name or a divert target", subject);
        }
        stack.pushInt(count);
        machine.cells.traceKeyed(program.layout().flows(), argument, Values.ofInt(count), null);
    }

    void changed() {
        long value = stack.pop();
        Object object = stack.popped();
        int index = machine.changedCalls++;
        Baselines baselines = machine.baselines;
        if (machine.capturedBaselines != null) {
            machine.capturedBaselines.push(value, object);
        }
        stack.pushBool(index < baselines.size()
                && !Operators.isSame(
                        value, object, baselines.values()[index], baselines.objects()[index]));
    }

    void tableGet(int table) {
        TableKey key = popKey();
        machine.cells.pushEntry(table, key, stack);
    }

    void tableSet(int table) {
        long value = stack.pop();
        Object object = stack.popped();
        if (value == Values.NOTHING) {
            throw StoryError.wrongType("a table holds values", value);
        }
        machine.spend(STEPS_PER_TABLE_WRITE);
        machine.memory.allocate(MemoryCensus.TABLE_ENTRY);
        machine.cells.setEntry(table, popKey(), value, object);
    }

    private TableKey popKey() {
        long value = stack.pop();
        TableKey key = TableKey.of(value, stack.popped());
        if (key == null) {
            throw new StoryError(FaultCode.BAD_KEY, TableKey.explainBad(value, stack.popped()));
        }
        return key;
    }
}
