package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.host.ListenerDispatcher;
import dev.dormouse.runtime.internal.host.Observers;
import dev.dormouse.runtime.internal.host.ReentrancyGuard;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.schedule.Scheduler;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.FlowCells;
import dev.dormouse.runtime.internal.vm.HostValues;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.world.World;
import java.util.Map;

/** The host's reads and writes of variables: direct, or queued for the next tick. */
final class HostVariables {
    /** Stands in for a flow where only shared cells are written. */
    private static final Fiber NO_FLOW = new Fiber();

    private final HostValues values;
    private final ValueStack scratch = new ValueStack();

    private final Executable program;
    private final World world;
    private final Machine machine;
    private final ReentrancyGuard guard;
    private final ListenerDispatcher listener;
    private final Observers observers;
    private final Scheduler scheduler;
    private final WriteQueue queue;

    HostVariables(
            Executable program,
            World world,
            Machine machine,
            ReentrancyGuard guard,
            ListenerDispatcher listener,
            Observers observers,
            Scheduler scheduler,
            WriteQueue queue) {
        this.program = program;
        this.world = world;
        this.machine = machine;
        this.guard = guard;
        this.listener = listener;
        this.observers = observers;
        this.scheduler = scheduler;
        values = new HostValues(program);
        this.queue = queue;
    }

    /** Whoever reads or writes a table by its name alone is told how to do it. */
    private int find(String name) {
        int global = findAny(name);
        if (program.isTable(global)) {
            throw new IllegalArgumentException("`" + name + "` is marked #@table, so it needs a key");
        }
        return global;
    }

    private int findAny(String name) {
        int global = program.names().global(name);
        if (global == Bytecode.NONE) {
            throw new IllegalArgumentException("the story has no global variable named `" + name + "`");
        }
        return global;
    }

    int findShared(String name) {
        int global = find(name);
        if (program.isLocal(global)) {
            throw new IllegalArgumentException("`" + name + "` is marked #@local, so each flow has its own");
        }
        return global;
    }

    Value get(FlowState flow, String name) {
        return get(flow, find(name));
    }

    Value get(FlowState flow, int global) {
        guard.checkThread();
        FlowCells cells = machine.cellsOf(flow);
        return values.toHost(cells.read(global), cells.object(global));
    }

    void set(FlowState flow, String name, Value value) {
        set(flow, find(name), value);
    }

    void set(FlowState flow, int global, Value value) {
        guard.checkMayWrite("write a variable");
        write(flow, global, value);
        if (program.isLocal(global)) {

            scheduler.reindex(flow);
        } else {
            // Even a write of the same value, so that the next pass being coarse does not depend on what was there.
            world.touch(global);
            observers.notifyForHost();
            listener.throwDeferred();
        }
    }

    void queue(int global, Value value) {
        guard.checkMayQueue();
        convert(global, value, new ValueStack());
        queue.add(global, value);
    }

    void applyQueued() {
        if (queue.hasVariables()) {
            for (Map.Entry<Integer, Value> write : queue.takeVariables().entrySet()) {
                write(NO_FLOW, write.getKey(), write.getValue());
            }
        }
    }

    private void write(Fiber flow, int global, Value value) {
        scratch.size = 0;
        convert(global, value, scratch);
        machine.cellsOf(flow).assign(global, scratch.pop(), scratch.popped());
    }

    private void convert(int global, Value value, ValueStack to) {
        if (value instanceof Value.NoValue) {
            throw new IllegalArgumentException(
                    "`" + program.bytecode().globals().get(global).name() + "` cannot be set to no value");
        }
        values.push(value, to);
    }

    int visitCount(FlowState flow, String path) {
        return machine.cellsOf(flow).visits(program.place(values.place(path)).counter());
    }

    void setVisitCount(FlowState flow, String path, int count) {
        guard.checkMayWrite("set a visit count");
        if (count < 0) {
            throw new IllegalArgumentException("there cannot be " + count + " visits");
        }
        int counter = program.place(values.place(path)).counter();
        machine.cellsOf(flow).setVisits(counter, count);
        if (program.isLocal(program.layout().visits(counter))) {
            scheduler.reindex(flow);
        }
    }
}
