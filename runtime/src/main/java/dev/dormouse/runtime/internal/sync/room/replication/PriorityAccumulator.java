package dev.dormouse.runtime.internal.sync.room.replication;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntComparator;
import java.util.Arrays;

/**
 * Ranks the entries that wait to be sent to one client. Each grows at its own rate while it waits, so a low priority
 * is late but never starved. Nothing here allocates, and only waiting entries cost time.
 */
final class PriorityAccumulator {
    private static final int NOT_WAITING = -1;

    private final double[] priorities;
    private final double[] values;
    private final int[] waiting;
    private final int[] indexInWaiting;
    private final IntComparator descending;
    private int waitingCount;

    /** Entries have the ids 0 to {@code capacity - 1}, and start with priority 1. */
    PriorityAccumulator(int capacity) {
        priorities = new double[capacity];
        values = new double[capacity];
        waiting = new int[capacity];
        indexInWaiting = new int[capacity];
        Arrays.fill(priorities, 1);
        Arrays.fill(indexInWaiting, NOT_WAITING);
        descending = (a, b) -> {
            int byValue = Double.compare(values[b], values[a]);
            return byValue != 0 ? byValue : Integer.compare(a, b);
        };
    }

    void setPriority(int id, double priority) {
        if (!(priority > 0) || Double.isInfinite(priority)) {
            throw new IllegalArgumentException("a priority must be above 0 and finite, not " + priority);
        }
        priorities[id] = priority;
    }

    double priority(int id) {
        return priorities[id];
    }

    double value(int id) {
        return values[id];
    }

    boolean isEmpty() {
        return waitingCount == 0;
    }

    /** Queues an entry. One that is already queued keeps its accumulated value. */
    void add(int id) {
        if (indexInWaiting[id] == NOT_WAITING) {
            indexInWaiting[id] = waitingCount;
            waiting[waitingCount++] = id;
        }
    }

    void tick(double elapsed) {
        for (int i = 0; i < waitingCount; i++) {
            values[waiting[i]] += priorities[waiting[i]] * elapsed;
        }
    }

    /** Lowers an entry, but not below 0. It goes on waiting. */
    void consume(int id, double amount) {
        values[id] = Math.max(0, values[id] - amount);
    }

    /** Sets an entry to 0, and ends its wait. */
    void reset(int id) {
        values[id] = 0;
        int index = indexInWaiting[id];
        if (index != NOT_WAITING) {
            int moved = waiting[--waitingCount];
            waiting[index] = moved;
            indexInWaiting[moved] = index;
            indexInWaiting[id] = NOT_WAITING;
        }
    }

    /** Resets every entry, and keeps the priorities. */
    void clear() {
        while (waitingCount > 0) {
            reset(waiting[0]);
        }
    }

    /** Fills {@code ids} with the waiting entries, highest first and ties by ascending id, and returns how many. */
    int sortedDescending(int[] ids) {
        System.arraycopy(waiting, 0, ids, 0, waitingCount);
        IntArrays.quickSort(ids, 0, waitingCount, descending);
        return waitingCount;
    }
}
