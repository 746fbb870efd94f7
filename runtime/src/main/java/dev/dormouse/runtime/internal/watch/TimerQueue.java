package dev.dormouse.runtime.internal.watch;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A binary heap of timers, soonest first. Each knows its index, so it can be removed when its flow wakes early. */
public final class TimerQueue {
    private final List<Timer> heap = new ArrayList<>();

    public boolean isEmpty() {
        return heap.isEmpty();
    }

    /** A timer that the clock has reached, if there is one. */
    public @Nullable Timer due(long nowMillis) {
        return heap.isEmpty() || heap.get(0).deadlineMillis > nowMillis ? null : heap.get(0);
    }

    public void add(Timer timer) {
        heap.add(timer);
        sift(timer, heap.size() - 1);
    }

    public void remove(Timer timer) {
        int hole = timer.index;
        if (hole >= 0) {
            timer.index = -1;
            Timer last = heap.remove(heap.size() - 1);
            if (hole < heap.size()) {
                sift(last, hole);
            }
        }
    }

    /** Moves a hole up or down to where the timer belongs. */
    private void sift(Timer timer, int from) {
        int hole = from;
        while (hole > 0 && heap.get((hole - 1) / 2).deadlineMillis > timer.deadlineMillis) {
            hole = fill(hole, (hole - 1) / 2);
        }
        for (int child = 2 * hole + 1; child < heap.size(); child = 2 * hole + 1) {
            if (child + 1 < heap.size() && heap.get(child + 1).deadlineMillis < heap.get(child).deadlineMillis) {
                child++;
            }
            if (heap.get(child).deadlineMillis >= timer.deadlineMillis) {
                break;
            }
            hole = fill(hole, child);
        }
        put(timer, hole);
    }

    private int fill(int hole, int from) {
        put(heap.get(from), hole);
        return from;
    }

    private void put(Timer timer, int index) {
        heap.set(index, timer);
        timer.index = index;
    }
}
