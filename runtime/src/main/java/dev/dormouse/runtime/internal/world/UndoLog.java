package dev.dormouse.runtime.internal.world;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What cells held before a look-ahead wrote to them. */
final class UndoLog {
    private int[] cells = new int[4];
    private long[] values = new long[4];
    private @Nullable Object[] objects = new Object[4];
    private int size;

    void add(int cell, long value, @Nullable Object object) {
        if (size == cells.length) {
            cells = Arrays.copyOf(cells, 2 * size);
            values = Arrays.copyOf(values, 2 * size);
            objects = Arrays.copyOf(objects, 2 * size);
        }
        cells[size] = cell;
        values[size] = value;
        objects[size++] = object;
    }

    void rollBack(World world) {
        while (size > 0) {
            size--;
            world.store(cells[size], values[size], objects[size]);
        }
    }

    void rollBack(LocalCells locals) {
        while (size > 0) {
            size--;
            locals.restore(cells[size], values[size], objects[size]);
        }
    }

    void clear() {
        size = 0;
    }
}
