package dev.dormouse.runtime.internal.turn;

import dev.dormouse.runtime.CallResult;
import dev.dormouse.runtime.StoryException;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.flow.EntryPoints;
import dev.dormouse.runtime.internal.flow.FlowRegistry;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.host.ExternalBindings;
import dev.dormouse.runtime.internal.host.ListenerDispatcher;
import dev.dormouse.runtime.internal.host.Observers;
import dev.dormouse.runtime.internal.host.ReentrancyGuard;
import dev.dormouse.runtime.internal.schedule.ResidentFlow;
import dev.dormouse.runtime.internal.schedule.Scheduler;
import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.HostValues;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.OutputLine;
import dev.dormouse.runtime.internal.vm.StopReason;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;

/** Evaluates an ink function for the host, on a temporary fiber that shares a flow's local cells. */
public final class HostCall {

    private final HostValues values;

    private final Executable program;
    private final Machine machine;
    private final FlowRegistry registry;
    private final EntryPoints entryPoints;
    private final ReentrancyGuard guard;
    private final ListenerDispatcher listener;
    private final Observers observers;
    private final ExternalBindings bindings;
    private final Scheduler scheduler;
    private final ResidentFlow resident;
    private final EffectApplier effects;

    public HostCall(
            Executable program,
            Machine machine,
            FlowRegistry registry,
            EntryPoints entryPoints,
            ReentrancyGuard guard,
            ListenerDispatcher listener,
            Observers observers,
            ExternalBindings bindings,
            Scheduler scheduler,
            ResidentFlow resident,
            EffectApplier effects) {
        this.program = program;
        this.machine = machine;
        this.registry = registry;
        this.entryPoints = entryPoints;
        this.guard = guard;
        this.listener = listener;
        this.observers = observers;
        this.bindings = bindings;
        this.scheduler = scheduler;
        this.resident = resident;
        this.effects = effects;
        values = new HostValues(program);
    }

    public CallResult call(FlowState flow, String function, List<Value> arguments) {
        guard.enter("call a function");
        CallResult result = null;
        try {
            resident.evict();
            result = run(flow, function, arguments);
        } catch (StoryException fault) {
            listener.defer(fault);
        } finally {
            guard.exit();
        }
        listener.throwDeferred();
        return Objects.requireNonNull(result);
    }

    private CallResult run(FlowState flow, String name, List<Value> arguments) {
        StringJoiner text = new StringJoiner("\n");
        int function = entryPoints.callable(name);
        Fiber standIn = new Fiber();
        standIn.moveTo(
                entryPoints.stack(function, Frames.FUNCTION, arguments),
                program.place(function).address());
        standIn.locals = flow.locals;
        standIn.player = flow.player;
        machine.load(standIn);
        machine.beginTurn(false, registry.freeSlots());
        try {
            Value value = runToEnd(flow, standIn, text);
            return new CallResult(value, text.toString());
        } catch (StoryError error) {
            throw new StoryException(machine.trace(error).toFault(flow.name()));
        } finally {
            scheduler.reindex(flow);
            effects.apply(flow);
        }
    }

    /** The local cells are handed back whenever host code may see or write them. */
    private Value runToEnd(FlowState flow, Fiber standIn, StringJoiner text) {
        while (true) {
            standIn.locals = flow.locals;
            machine.setSpawnAllowance(registry.freeSlots());
            StopReason stop = machine.run();
            flow.locals = standIn.locals;
            for (OutputLine line = machine.takeLine(); line != null; line = machine.takeLine()) {
                text.add(machine.localizer().text(line));
            }
            observers.notifyInTurn();
            switch (stop) {
                case LINE -> {}
                case EXTERNAL -> {
                    effects.apply(flow);
                    if (bindings.call(machine.operand(), machine.operands()) != null) {
                        throw cannotWait();
                    }
                }
                case SLEEP -> throw cannotWait();
                case FAULT -> throw new StoryException(machine.error().toFault(flow.name()));
                case RESULT -> {
                    return values.pop(machine.operands());
                }
                case CHOICES, DONE, END, STOPPED -> {
                    return Value.none();
                }
            }
        }
    }

    private static StoryError cannotWait() {
        return new StoryError(FaultCode.CANNOT_WAIT, "a function that the host calls must answer at once, not wait");
    }
}
