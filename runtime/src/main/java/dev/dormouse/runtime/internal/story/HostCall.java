package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.CallResult;
import dev.dormouse.runtime.StoryException;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.OutputLine;
import dev.dormouse.runtime.internal.vm.StopReason;
import java.util.List;
import java.util.StringJoiner;

/** Evaluates an ink function for the host, on a stand-in for the flow whose local cells it uses. */
final class HostCall {
    private final Engine engine;
    private final Machine machine;
    private final FlowState flow;
    private final StringJoiner text = new StringJoiner("\n");

    HostCall(Engine engine, FlowState flow) {
        this.engine = engine;
        this.machine = engine.machine;
        this.flow = flow;
    }

    CallResult run(String name, List<Value> arguments) {
        int function = engine.entrances.callable(name);
        Fiber standIn = new Fiber();
        standIn.moveTo(
                engine.entrances.stack(function, Frames.FUNCTION, arguments),
                engine.program.place(function).address());
        standIn.locals = flow.locals;
        standIn.player = flow.player;
        machine.load(standIn);
        machine.beginTurn(false, engine.roomForFlows());
        try {
            Value value = runToEnd(standIn);
            return new CallResult(value, text.toString());
        } catch (StoryError error) {
            throw new StoryException(machine.trace(error).toFault(flow.name()));
        } finally {
            engine.scheduler.refile(flow);
            engine.turns.applyEffects(flow);
        }
    }

    /** The local cells are handed back whenever host code may see or write them. */
    private Value runToEnd(Fiber standIn) {
        while (true) {
            standIn.locals = flow.locals;
            machine.setSpawnAllowance(engine.roomForFlows());
            StopReason stop = machine.run();
            flow.locals = standIn.locals;
            for (OutputLine line = machine.takeLine(); line != null; line = machine.takeLine()) {
                text.add(line.text());
            }
            engine.observers.tellInTurn();
            switch (stop) {
                case LINE -> {}
                case EXTERNAL -> {
                    engine.turns.applyEffects(flow);
                    if (engine.bindings.call(machine.operand(), machine.operands()) != null) {
                        throw cannotWait();
                    }
                }
                case SLEEP -> throw cannotWait();
                case FAULT -> throw new StoryException(machine.error().toFault(flow.name()));
                case RESULT -> {
                    return engine.values.pop(machine.operands());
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
