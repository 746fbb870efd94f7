package dev.dormouse.stories.rooms;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Random;

/** Simulated time, and the frames that travel in it. One seed decides everything. */
final class SimulatedNetwork {
    private record Due(double millis, long order, Runnable action) {}

    final Random random;
    NetworkConditions conditions;

    private final PriorityQueue<Due> queue =
            new PriorityQueue<>(Comparator.comparingDouble(Due::millis).thenComparingLong(Due::order));
    private long scheduled;
    private double now;

    SimulatedNetwork(long seed, NetworkConditions conditions) {
        this.random = new Random(seed);
        this.conditions = conditions;
    }

    double now() {
        return now;
    }

    void after(double millis, Runnable action) {
        queue.add(new Due(now + millis, scheduled++, action));
    }

    void every(double millis, Runnable action) {
        after(millis, () -> {
            action.run();
            every(millis, action);
        });
    }

    /** Runs a delivery never, once or several times. */
    void deliver(Runnable delivery) {
        do {
            if (random.nextDouble() >= conditions.loss()) {
                after(conditions.delayMillis() + random.nextDouble() * conditions.jitterMillis(), delivery);
            }
        } while (random.nextDouble() < conditions.duplication());
    }

    void run(double millis) {
        double end = now + millis;
        while (!queue.isEmpty() && queue.peek().millis <= end) {
            Due due = queue.remove();
            now = due.millis;
            due.action.run();
        }
        now = end;
    }
}
