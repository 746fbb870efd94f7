package dev.dormouse.runtime.internal.world;

import java.util.Arrays;

/** A set of cells that is quick to add to, walk and clear, and never larger than the world. */
public final class CellSet {
    private final long[] bits;
    private int[] members = new int[16];
    private int size;

    public CellSet(int cellCount) {
        bits = new long[(cellCount + 63) >> 6];
    }

    public void add(int cell) {
        if (!contains(cell)) {
            bits[cell >> 6] |= 1L << cell;
            if (size == members.length) {
                members = Arrays.copyOf(members, 2 * size);
            }
            members[size++] = cell;
        }
    }

    public void addAll(CellSet other) {
        for (int i = 0; i < other.size; i++) {
            add(other.members[i]);
        }
    }

    public boolean contains(int cell) {
        return (bits[cell >> 6] & 1L << cell) != 0;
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
            bits[cell >> 6] &= ~(1L << cell);
        }
    }
}
