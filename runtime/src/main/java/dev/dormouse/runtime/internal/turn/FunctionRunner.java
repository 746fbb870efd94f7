package dev.dormouse.runtime.internal.turn;

import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.flow.EntryPoints;
import dev.dormouse.runtime.internal.flow.FlowRegistry;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.StandIn;
import dev.dormouse.runtime.internal.host.ExternalBindings;
import dev.dormouse.runtime.internal.host.Observers;
import dev.dormouse.runtime.internal.host.Readers;
import dev.dormouse.runtime.internal.schedule.ResidentFlow;
import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.FlowExtras;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.HostValues;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.OutputLine;
import dev.dormouse.runtime.internal.vm.StackImage;
import dev.dormouse.runtime.internal.vm.StopReason;
import dev.dormouse.runtime.internal.vm.TracedError;
import java.util.List;
import java.util.function.Consumer;

/** Runs an ink function to its end outside a flow's turn: for the host, or because the flow has ended. */
public final class FunctionRunner {
    private final Executable program;
    private final Machine machine;
    private final FlowRegistry registry;
    private final EntryPoints entryPoints;
    private final Observers observers;
    private final ExternalBindings bindings;
    private final Readers readers;
    private final ResidentFlow resident;
    private final EffectApplier effects;
    private final boolean readOnly;

    public FunctionRunner(
            Executable program,
            Machine machine,
            FlowRegistry registry,
            EntryPoints entryPoints,
            Observers observers,
            ExternalBindings bindings,
            Readers readers,
            ResidentFlow resident,
            EffectApplier effects,
            boolean readOnly) {
        this.program = program;
        this.machine = machine;
        this.registry = registry;
        this.entryPoints = entryPoints;
        this.observers = observers;
        this.bindings = bindings;
        this.readers = readers;
        this.resident = resident;
        this.effects = effects;
        this.readOnly = readOnly;
    }

    /** A runner for a call from inside an external, which leaves this one's machine as it stands. */
    FunctionRunner nested(boolean readOnly) {
        Machine inner = machine.nested(readOnly);
        return new FunctionRunner(
                program,
                inner,
                registry,
                entryPoints,
                observers,
                bindings,
                readers,
                new ResidentFlow(inner),
                effects.forMachine(inner),
                readOnly);
    }

    /**
     * Returns the function's result. It throws a {@link TracedError} if the function faults.
     *
     * @param sharesState whether the flow is living, so that host code may see or write its cells in the meantime
     */
    Value run(StandIn standIn, int function, List<Value> arguments, boolean sharesState, Consumer<? super Line> lines) {
        StackImage call = entryPoints.stack(function, Frames.FUNCTION, arguments);
        resident.evict();
        standIn.moveTo(call, program.place(function).address());
        machine.load(standIn);
        machine.beginTurn(false, registry.freeSlots());
        try {
            return runToEnd(standIn, sharesState, lines);
        } catch (StoryError error) {
            TracedError fault = machine.trace(error);
            if (!readOnly) {
                observers.notifyForHost();
            }
            throw fault;
        } finally {
            if (!readOnly) {
                effects.apply(standIn);
            }
        }
    }

    private Value runToEnd(StandIn standIn, boolean sharesState, Consumer<? super Line> lines) {
        FlowState flow = standIn.flow;
        while (true) {
            if (sharesState) {
                standIn.locals = flow.locals;
                standIn.extras = flow.extras;
            }
            machine.setSpawnAllowance(registry.freeSlots());
            StopReason stop = machine.run();
            for (OutputLine line = machine.takeLine(); line != null; line = machine.takeLine()) {
                lines.accept(new FlowLine(line, flow, readers.audienceOf(standIn, machine.takeExtrasOfLine())));
            }
            if (!readOnly && stop != StopReason.LINE) {
                readers.update(standIn);
            }
            if (sharesState && !readOnly) {
                flow.locals = standIn.locals;
                flow.extras = flow.status().isFinished() ? FlowExtras.NONE : standIn.extras;
            }
            if (!readOnly) {
                observers.notifyInTurn();
            }
            switch (stop) {
                case LINE -> {}
                case EXTERNAL -> {
                    effects.apply(standIn);
                    if (bindings.call(machine.operand(), machine.operands()) != null) {
                        throw cannotWait(sharesState);
                    }
                }
                case SLEEP -> throw cannotWait(sharesState);
                case FAULT -> throw machine.error();
                case RESULT -> {
                    return new HostValues(program).pop(machine.operands());
                }
                case CHOICES, DONE, END, STOPPED, INTERRUPT_OVER -> {
                    return Value.none();
                }
            }
        }
    }

    private static StoryError cannotWait(boolean forHost) {
        return new StoryError(
                FaultCode.CANNOT_WAIT,
                (forHost ? "a function that the host calls" : "an ON_STOP function")
                        + " must answer at once, not wait");
    }
}
