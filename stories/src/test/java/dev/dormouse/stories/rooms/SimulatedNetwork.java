package dev.dormouse.stories.rooms;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Random;

/** Simulated time, and the frames that travel in it. One seed decides everything. */
final class SimulatedNetwork {
    private record Due(double millis, long order, Runnable action) {}

    final Random random;
    NetworkConditions weather;

    private final PriorityQueue<Due> agenda =
            new PriorityQueue<>(Comparator.comparingDouble(Due::millis).thenComparingLong(Due::order));
    private long scheduled;
    private double now;

    SimulatedNetwork(long seed, NetworkConditions weather) {
        this.random = new Random(seed);
        this.weather = weather;
    }

    double now() {
        return now;
    }

    void after(double millis, Runnable action) {
        agenda.add(new Due(now + millis, scheduled++, action));
    }

    void every(double millis, Runnable action) {
        after(millis, () -> {
            action.run();
            every(millis, action);
        });
    }

    /** Runs a delivery never, once or several times. */
    void carry(Runnable delivery) {
        do {
            if (random.nextDouble() >= weather.loss()) {
                after(weather.delayMillis() + random.nextDouble() * weather.jitterMillis(), delivery);
            }
        } while (random.nextDouble() < weather.duplication());
    }

    void run(double millis) {
        double end = now + millis;
        while (!agenda.isEmpty() && agenda.peek().millis <= end) {
            Due due = agenda.remove();
            now = due.millis;
            due.action.run();
        }
        now = end;
    }
}
