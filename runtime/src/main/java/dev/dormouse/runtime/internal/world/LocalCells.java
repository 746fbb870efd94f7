package dev.dormouse.runtime.internal.world;

import dev.dormouse.runtime.internal.value.Values;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The flow-local cells that one flow has written, in ascending order. */
public final class LocalCells {
    /** Safe to share: its capacity is 0, so the first write makes a new instance. */
    public static final LocalCells NONE = new LocalCells(new int[0], new long[0], new Object[0], 0);

    private final int[] cells;
    private final long[] values;
    private final @Nullable Object[] objects;
    private int size;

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

    /** Writes a cell. Returns the instance to use from now on, which is a new one if this had to grow. */
    public LocalCells with(int cell, long value, @Nullable Object object) {
        int index = find(cell);
        if (index < 0 && size == cells.length) {
            int length = size + size / 2 + 1;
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

    /** Undoes a write. A value of {@link Values#UNDECLARED} removes the cell, as the flow had no copy before. */
    void restore(int cell, long value, @Nullable Object object) {
        int index = find(cell);
        values[index] = value;
        objects[index] = object;
        if (value == Values.UNDECLARED) {
            size--;
            System.arraycopy(cells, index + 1, cells, index, size - index);
            System.arraycopy(values, index + 1, values, index, size - index);
            System.arraycopy(objects, index + 1, objects, index, size - index);
        }
    }
}
