package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.value.TableKey;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;
import java.util.BitSet;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Reports who writes some shared cells, for a debugger. Other cells keep their fast paths. */
public final class WriteWatch {
    /** Is told of each write that changes a watched cell. */
    public interface Listener {
        /** The key is null unless the cell is a table. */
        void wrote(Fiber flow, int address, int cell, @Nullable Value key, Value value);
    }

    private final Machine machine;
    private final BitSet cells;
    private final Listener listener;
    private final HostValues values;
    private final IdentityHashMap<int[], int[]> filtered = new IdentityHashMap<>();

    private WriteWatch(Machine machine, BitSet cells, Listener listener) {
        this.machine = machine;
        this.cells = cells;
        this.listener = listener;
        values = new HostValues(machine.program);
    }

    public static void install(Machine machine, BitSet cells, Listener listener) {
        machine.cells.writeWatch = new WriteWatch(machine, cells, listener);
    }

    /** The hot loop does not keep the current address, so it must leave these writes to the interpreter. */
    int[] withoutWatchedWrites(int[] fastPaths) {
        int[] rest = filtered.get(fastPaths);
        if (rest == null) {
            rest = fastPaths.clone();
            for (int at = 0; at < rest.length; at++) {
                int kind = rest[at] & FastPaths.KIND_MASK;
                int cell = rest[at] >> FastPaths.KIND_BITS;
                if ((kind == FastPaths.SET_GLOBAL && cells.get(cell))
                        || (kind == FastPaths.VISIT && (cells.get(cell) || cells.get(cell + 1)))) {
                    rest[at] = FastPaths.NONE;
                }
            }
            filtered.put(fastPaths, rest);
        }
        return rest;
    }

    void beforeWrite(int cell, long value, @Nullable Object object) {
        Executable program = machine.program;
        if (cells.get(cell)
                && !(program.layout().isGlobal(cell) && program.isTable(cell))
                && !Values.identical(machine.world.value(cell), machine.world.object(cell), value, object)) {
            listener.wrote(machine.fiber, machine.current, cell, null, values.toHost(value, object));
        }
    }

    void entryChanged(int table, TableKey key, long value, @Nullable Object object) {
        if (cells.get(table)) {
            ValueStack stack = new ValueStack();
            key.push(stack);
            listener.wrote(machine.fiber, machine.current, table, values.pop(stack), values.toHost(value, object));
        }
    }
}
