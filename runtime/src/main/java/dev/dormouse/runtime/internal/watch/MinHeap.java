package dev.dormouse.runtime.internal.watch;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A binary heap, lowest key first. */
public final class MinHeap<E extends HeapEntry> {
    private final List<E> entries = new ArrayList<>(1);

    public int size() {
        return entries.size();
    }

    /** In no particular order. */
    public E get(int index) {
        return entries.get(index);
    }

    public @Nullable E peek() {
        return entries.isEmpty() ? null : entries.get(0);
    }

    /** The lowest entry, if its key is no more than the limit. */
    public @Nullable E peekUpTo(long limit) {
        return entries.isEmpty() || entries.get(0).key > limit ? null : entries.get(0);
    }

    public void add(E entry) {
        entry.heapIndex = entries.size();
        entries.add(entry);
        sift(entry, entries.size() - 1);
    }

    /** For an entry that is in this heap. */
    public void changeKey(E entry, long key) {
        if (entry.key != key) {
            entry.key = key;
            sift(entry, entry.heapIndex);
        }
    }

    /** Does nothing if the entry is in no heap. */
    public void remove(E entry) {
        int hole = entry.heapIndex;
        if (hole >= 0) {
            entry.heapIndex = -1;
            E last = entries.remove(entries.size() - 1);
            if (hole < entries.size()) {
                sift(last, hole);
            }
        }
    }

    /** Moves a hole up or down to where the entry belongs. */
    private void sift(E entry, int from) {
        int hole = from;
        while (hole > 0 && entries.get((hole - 1) / 2).key > entry.key) {
            hole = fill(hole, (hole - 1) / 2);
        }
        for (int child = 2 * hole + 1; child < entries.size(); child = 2 * hole + 1) {
            if (child + 1 < entries.size()) {
                // Either child is as likely, so a branch here would often be mispredicted.
                child += entries.get(child + 1).key < entries.get(child).key ? 1 : 0;
            }
            if (entries.get(child).key >= entry.key) {
                break;
            }
            hole = fill(hole, child);
        }
        if (entry.heapIndex != hole) {
            put(entry, hole);
        }
    }

    private int fill(int hole, int from) {
        put(entries.get(from), hole);
        return from;
    }

    private void put(E entry, int index) {
        entries.set(index, entry);
        entry.heapIndex = index;
    }
}
