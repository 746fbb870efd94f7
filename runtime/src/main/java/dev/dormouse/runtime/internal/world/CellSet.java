package dev.dormouse.runtime.internal.world;

import java.util.Arrays;

/** A set of cells that is quick to add to, walk and clear, and never larger than the world. */
public final class CellSet {
    private static final int[] NONE = {};

    private final int cellCount;

    /** Empty until the first cell is added. Ints, since longs are slow in JavaScript. */
    private int[] bits = NONE;

    private int[] members = NONE;
    private int size;

    public CellSet(int cellCount) {
        this.cellCount = cellCount;
    }

    public void add(int cell) {
        if (!contains(cell)) {
            if (size == members.length) {
                bits = size == 0 ? new int[(cellCount + 31) >> 5] : bits;
                members = Arrays.copyOf(members, Math.max(8, 2 * size));
            }
            bits[cell >> 5] |= 1 << cell;
            members[size++] = cell;
        }
    }

    public void addAll(CellSet other) {
        for (int i = 0; i < other.size; i++) {
            add(other.members[i]);
        }
    }

    public boolean contains(int cell) {
        return size > 0 && (bits[cell >> 5] & 1 << cell) != 0;
    }

    public int size() {
        return size;
    }

    /** The cells are in the order in which they were added. */
    public int get(int index) {
        return members[index];
    }

    public int[] toArray() {
        return Arrays.copyOf(members, size);
    }

    public void clear() {
        truncate(0);
    }

    /** Keeps only the first {@code count} cells that were added. */
    void truncate(int count) {
        while (size > count) {
            int cell = members[--size];
            bits[cell >> 5] &= ~(1 << cell);
        }
    }
}
