package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.host.ReentrancyGuard;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.value.Table;
import dev.dormouse.runtime.internal.value.TableKey;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.FlowCells;
import dev.dormouse.runtime.internal.vm.HostValues;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.world.World;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The host's reads and writes of tables: direct, or queued for the next tick. */
final class HostTables {

    private final Executable program;
    private final World world;
    private final Machine machine;
    private final ReentrancyGuard guard;
    private final WriteQueue queue;

    HostTables(Executable program, World world, Machine machine, ReentrancyGuard guard, WriteQueue queue) {
        this.program = program;
        this.world = world;
        this.machine = machine;
        this.guard = guard;
        this.queue = queue;
    }

    Value get(String name, Value key) {
        guard.checkThread();
        ValueStack scratch = new ValueStack();
        cells().pushEntry(find(name), key(key), scratch);
        return values().pop(scratch);
    }

    Map<Value, Value> entries(String name) {
        guard.checkThread();
        ValueStack scratch = new ValueStack();
        int global = find(name);
        Map<Value, Value> entries = new LinkedHashMap<>();
        for (TableKey key : Table.in(world.value(global), world.object(global)).sortedKeys()) {
            cells().pushEntry(global, key, scratch);
            key.push(scratch);
            entries.put(values().pop(scratch), values().pop(scratch));
        }
        return Collections.unmodifiableMap(entries);
    }

    void set(String name, Value key, Value value) {
        guard.checkMayWrite("write to a table");
        int global = find(name);
        TableKey checked = key(key);
        ValueStack converted = convert(name, value);
        write(global, checked, converted.pop(), converted.popped());
        // Even a write of the same value, so that the next pass being coarse does not depend on what was there.
        world.touch(global);
    }

    void queue(String name, Value key, Value value) {
        guard.checkMayQueue();
        int global = find(name);
        TableKey checked = key(key);
        ValueStack converted = convert(name, value);
        queue.add(global, checked, converted.pop(), converted.popped());
    }

    /** A write that a table has no room for is dropped, and the first such failure is returned. */
    @Nullable
    IllegalStateException applyQueued() {
        IllegalStateException failure = null;
        if (queue.hasKeys()) {
            for (Map.Entry<Integer, Table> table : queue.takeKeys().entrySet()) {
                for (Table.Entry entry : table.getValue().entries()) {
                    try {
                        write(table.getKey(), entry.key(), entry.value(), entry.object());
                    } catch (IllegalStateException full) {
                        failure = failure == null ? full : failure;
                    }
                }
            }
        }
        return failure;
    }

    private void write(int global, TableKey key, long value, @Nullable Object object) {
        try {
            cells().setEntry(global, key, value, object);
        } catch (StoryError full) {
            throw new IllegalStateException(full.getMessage(), full);
        }
    }

    private int find(String name) {
        int global = program.names().global(name);
        if (global == Bytecode.NONE || !program.isTable(global)) {
            throw new IllegalArgumentException(
                    "the story has no table named `" + name + "`: no `VAR " + name + "` has #@table above it");
        }
        return global;
    }

    private TableKey key(Value key) {
        ValueStack scratch = new ValueStack();
        values().push(key, scratch);
        long value = scratch.pop();
        TableKey checked = TableKey.of(value, scratch.popped());
        if (checked == null) {
            throw new IllegalArgumentException(TableKey.explainBad(value, scratch.popped()));
        }
        return checked;
    }

    private ValueStack convert(String name, Value value) {
        if (value instanceof Value.NoValue) {
            throw new IllegalArgumentException("a key of `" + name + "` cannot be set to no value");
        }
        ValueStack stack = new ValueStack();
        values().push(value, stack);
        return stack;
    }

    private FlowCells cells() {
        return machine.cellsOf(new Fiber());
    }

    private HostValues values() {
        return new HostValues(program);
    }
}
