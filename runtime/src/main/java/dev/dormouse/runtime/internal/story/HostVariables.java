package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.FlowCells;
import java.util.LinkedHashMap;
import java.util.Map;

/** The host's reads and writes of variables: direct, or queued for the next tick. */
final class HostVariables {
    /** By global, in the order first queued. A later write to the same one replaces the earlier. */
    final Map<Integer, Value> queued = new LinkedHashMap<>();

    private final Engine engine;
    private final Executable program;
    private final ValueStack scratch = new ValueStack();

    /** Direct writes to local variables, which move no stamp. */
    long localWrites;

    HostVariables(Engine engine, Executable program) {
        this.engine = engine;
        this.program = program;
    }

    private int find(String name) {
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
        FlowCells cells = engine.cellsOf(flow);
        return engine.values.toHost(cells.read(global), cells.object(global));
    }

    void set(FlowState flow, String name, Value value) {
        set(flow, find(name), value);
    }

    void set(FlowState flow, int global, Value value) {
        engine.guard.checkMayChange("write a variable");
        write(flow, global, value);
        if (program.isLocal(global)) {
            localWrites++;
            engine.scheduler.refile(flow);
        } else {
            // Even a write of the same value, so that the next pass being coarse does not depend on what was there.
            engine.world.touch(global);
            engine.observers.tellForHost();
            engine.throwHeldIfAtRest();
        }
    }

    void queue(int global, Value value) {
        engine.guard.checkMayChange("queue a write");
        convert(global, value);
        queued.put(global, value);
    }

    void applyQueued() {
        if (!queued.isEmpty()) {
            for (Map.Entry<Integer, Value> write : queued.entrySet()) {
                write(engine.main, write.getKey(), write.getValue());
            }
            queued.clear();
        }
    }

    private void write(FlowState flow, int global, Value value) {
        convert(global, value);
        engine.cellsOf(flow).assign(global, scratch.pop(), scratch.popped());
    }

    /** Leaves the value alone on the scratch stack. */
    private void convert(int global, Value value) {
        if (value instanceof Value.NoValue) {
            throw new IllegalArgumentException(
                    "`" + program.bytecode().globals().get(global).name() + "` cannot be set to no value");
        }
        scratch.size = 0;
        engine.values.push(value, scratch);
    }
}
