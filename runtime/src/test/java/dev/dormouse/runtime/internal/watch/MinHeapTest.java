package dev.dormouse.runtime.internal.watch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MinHeapTest {
    private static final class Entry extends HeapEntry {}

    @Test
    void itsLowestKeyIsThatOfAPlainListWhateverIsAddedChangedOrRemoved() {
        Random random = new Random(1);
        MinHeap<Entry> heap = new MinHeap<>();
        List<Entry> list = new ArrayList<>();
        for (int step = 0; step < 3_000; step++) {
            if (list.size() <= random.nextInt(60)) {
                Entry entry = new Entry();
                entry.key = random.nextInt(40);
                list.add(entry);
                heap.add(entry);
            } else if (random.nextInt(4) == 0) {
                heap.changeKey(list.get(random.nextInt(list.size())), random.nextInt(40));
            } else {
                Entry entry = random.nextBoolean() ? heap.peek() : list.get(random.nextInt(list.size()));
                list.remove(entry);
                heap.remove(entry);
                heap.remove(entry);
            }
            assertEquals(list.size(), heap.size());
            list.stream().mapToLong(entry -> entry.key).min().ifPresent(lowest -> {
                assertEquals(lowest, heap.peekUpTo(lowest).key);
                assertNull(heap.peekUpTo(lowest - 1));
            });
        }
    }
}
