package dev.dormouse.runtime.internal.world;

import dev.dormouse.runtime.internal.value.Values;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The flow-local cells that one flow has written, in ascending order. Once frozen, a write makes a copy. */
public final class LocalCells {
    public static final LocalCells NONE = new LocalCells(new int[0], new long[0], new Object[0], 0).freeze();

    private final int[] cells;
    private final long[] values;
    private final @Nullable Object[] objects;
    private int size;
    private boolean frozen;

    private LocalCells(int[] cells, long[] values, @Nullable Object[] objects, int size) {
        this.cells = cells;
        this.values = values;
        this.objects = objects;
        this.size = size;
    }

    public int size() {
        return size;
    }

    /** The index of a cell; negative if the flow has never written it. */
    public int find(int cell) {
        return Arrays.binarySearch(cells, 0, size, cell);
    }

    public int cell(int index) {
        return cells[index];
    }

    public long value(int index) {
        return values[index];
    }

    public @Nullable Object object(int index) {
        return objects[index];
    }

    public LocalCells freeze() {
        if (!frozen) {
            frozen = true;
        }
        return this;
    }

    /** Writes a cell, and gives the cells to use from now on. */
    public LocalCells with(int cell, long value, @Nullable Object object) {
        int index = find(cell);
        if (frozen || (index < 0 && size == cells.length)) {
            int length = index < 0 ? size + size / 2 + 1 : size;
            return new LocalCells(
                            Arrays.copyOf(cells, length),
                            Arrays.copyOf(values, length),
                            Arrays.copyOf(objects, length),
                            size)
                    .with(cell, value, object);
        }
        if (index < 0) {
            index = -index - 1;
            System.arraycopy(cells, index, cells, index + 1, size - index);
            System.arraycopy(values, index, values, index + 1, size - index);
            System.arraycopy(objects, index, objects, index + 1, size - index);
            cells[index] = cell;
            size++;
        }
        values[index] = value;
        objects[index] = Values.hasObject(value) ? object : null;
        return this;
    }
}
