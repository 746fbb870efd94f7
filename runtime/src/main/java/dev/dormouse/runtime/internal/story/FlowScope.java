package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.flow.FlowRegistry;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Scope;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.FlowCells;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.vm.HostValues;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.StackImage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a waiting flow has in reach: its callers, its temps and its own cells. It cannot change the story. */
public final class FlowScope {
    /**
     * A knot, a stitch or a function that the flow is in.
     *
     * @param path empty for the top of the story
     * @param arguments the present value of each parameter
     */
    public record Frame(String path, Map<String, Value> arguments, Location location) {}

    final Executable program;
    final Machine machine;
    final FlowRegistry registry;
    final FlowState flow;
    final FlowCells cells;
    final HostValues values;

    FlowScope(Executable program, Machine machine, FlowRegistry registry, FlowState flow) {
        this.program = program;
        this.machine = machine;
        this.registry = registry;
        this.flow = flow;
        cells = machine.cellsOf(flow);
        values = new HostValues(program);
    }

    /** Innermost first, and on through the waits that interrupts have suspended. */
    public List<Frame> frames() {
        List<Frame> frames = new ArrayList<>();
        addFrames(flow, frames);
        for (int i = flow.extras.suspended.size() - 1; i >= 0; i--) {
            addFrames(flow.extras.suspended.get(i).state(), frames);
        }
        return frames;
    }

    private void addFrames(Fiber fiber, List<Frame> frames) {
        StackImage stack = stackOf(fiber);
        if (stack == null) {
            return;
        }
        GatheredChoice choice = fiber.stack == null ? fiber.lastChoice : null;
        Location at = choice == null ? program.locate(fiber.address) : choice.location();
        for (int frame = stack.frame(); ; frame = Frames.caller(stack.slots(), frame)) {
            StackImage upTo = new StackImage(stack.slots(), stack.objects(), frame);
            Scope scope = scopeOf(upTo);
            int place = program.names().place(scope.path());
            Map<String, Value> arguments = new LinkedHashMap<>();
            for (int i = 0; place != Bytecode.NONE && i < program.place(place).parameters(); i++) {
                ValueStack held = new ValueStack();
                pushTemp(upTo, i, held);
                arguments.put(scope.temps().get(i), values.pop(held));
            }
            frames.add(new Frame(scope.path(), arguments, at));
            if (frame <= Frames.HEADER) {
                return;
            }
            at = program.locate(Frames.returnAddress(stack.slots(), frame) - 1);
        }
    }

    /** At choices, that of the last one gathered. */
    private static @Nullable StackImage stackOf(Fiber fiber) {
        return fiber.stack == null && fiber.lastChoice != null ? fiber.lastChoice.stack() : fiber.stack;
    }

    private Scope scopeOf(StackImage stack) {
        return program.bytecode().scopes().get(Frames.scope(stack.slots(), stack.frame()));
    }

    /** Returns false if the innermost frame has no such temp, or has not yet declared it. */
    boolean pushTemp(String name, ValueStack into) {
        StackImage stack = stackOf(flow);
        int slot = stack == null ? -1 : scopeOf(stack).temps().indexOf(name);
        if (stack == null || slot < 0) {
            return false;
        }
        pushTemp(stack, slot, into);
        if (Values.kind(into.slots[into.size - 1]) == Values.kind(Values.UNDECLARED)) {
            into.size--;
            return false;
        }
        return true;
    }

    private void pushTemp(StackImage stack, int slot, ValueStack into) {
        machine.conditionEvaluator().resolveTemps(flow, stack, new int[] {slot}, into);
        if (Values.kind(into.slots[into.size - 1]) == Values.GLOBAL_REF) {
            int global = (int) into.pop();
            into.push(cells.read(global), cells.object(global));
        }
    }

    /** Looks in the flow's own stitch and knot first, as ink does. Gives {@link Bytecode#NONE} if there is none. */
    int findPlace(String path) {
        StackImage stack = stackOf(flow);
        String outer = stack == null ? "" : scopeOf(stack).path();
        for (; !outer.isEmpty(); outer = outer.substring(0, Math.max(0, outer.lastIndexOf('.')))) {
            int place = program.names().place(outer + "." + path);
            if (place != Bytecode.NONE) {
                return place;
            }
        }
        return program.names().place(path);
    }

    /** By the index of a counter, which may have no name. */
    public int visits(int counter) {
        return cells.visits(counter);
    }
}
