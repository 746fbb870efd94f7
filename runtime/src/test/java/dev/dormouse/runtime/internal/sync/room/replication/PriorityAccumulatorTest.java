package dev.dormouse.runtime.internal.sync.room.replication;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PriorityAccumulatorTest {
    private static final int CAPACITY = 500;

    private final PriorityAccumulator accumulator = new PriorityAccumulator(CAPACITY);
    private final int[] ids = new int[CAPACITY];

    private int[] order() {
        return Arrays.copyOf(ids, accumulator.sortedDescending(ids));
    }

    @Test
    void onlyWaitingEntriesGrowAndEachAtItsPriority() {
        accumulator.setPriority(1, 2.5);
        accumulator.add(0);
        accumulator.add(1);
        accumulator.tick(10);
        accumulator.add(1);
        accumulator.tick(4);

        assertEquals(2.5, accumulator.priority(1));
        assertEquals(14, accumulator.value(0));
        assertEquals(35, accumulator.value(1));
        assertEquals(0, accumulator.value(2));
    }

    @Test
    void highestComesFirstAndTiesGoByAscendingId() {
        accumulator.setPriority(7, 3);
        for (int id : new int[] {9, 7, 2, 4}) {
            accumulator.add(id);
        }
        accumulator.tick(1);

        assertArrayEquals(new int[] {7, 2, 4, 9}, order());
    }

    @Test
    void consumingStopsAtZeroAndTheEntryWaitsOn() {
        accumulator.add(3);
        accumulator.tick(10);
        accumulator.consume(3, 4);
        assertEquals(6, accumulator.value(3));

        accumulator.consume(3, 100);
        assertEquals(0, accumulator.value(3));
        assertArrayEquals(new int[] {3}, order());
    }

    @Test
    void resettingEndsTheWaitOfThatEntryAlone() {
        accumulator.add(1);
        accumulator.add(2);
        accumulator.add(3);
        accumulator.tick(1);
        accumulator.reset(1);
        accumulator.reset(1);
        accumulator.reset(3);

        assertEquals(0, accumulator.value(1));
        assertArrayEquals(new int[] {2}, order());
    }

    @Test
    void clearingKeepsThePriorities() {
        accumulator.setPriority(5, 8);
        accumulator.add(5);
        accumulator.add(6);
        accumulator.tick(1);
        accumulator.clear();

        assertTrue(accumulator.isEmpty());
        assertEquals(0, accumulator.value(5));
        assertEquals(8, accumulator.priority(5));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -1, Double.NaN, Double.POSITIVE_INFINITY})
    void priorityThatWouldStarveAnEntryIsRefused(double priority) {
        assertThrows(IllegalArgumentException.class, () -> accumulator.setPriority(0, priority));
    }

    @Test
    void nothingIsAllocated() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int rounds = 1_000;
        useEveryOperation();

        long before = threads.getCurrentThreadAllocatedBytes();
        for (int round = 0; round < rounds; round++) {
            useEveryOperation();
        }
        long allocated = threads.getCurrentThreadAllocatedBytes() - before;

        // The smallest object has 16 bytes, so one in each round would show.
        assertTrue(allocated < 8L * rounds, allocated + " bytes");
    }

    private void useEveryOperation() {
        for (int id = 0; id < CAPACITY; id++) {
            accumulator.setPriority(id, 1 + id % 7);
            accumulator.add(id);
        }
        accumulator.tick(50);
        accumulator.sortedDescending(ids);
        accumulator.consume(ids[0], accumulator.value(ids[1]));
        accumulator.reset(ids[2]);
        accumulator.clear();
    }
}
