package dev.dormouse.cluster;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Waits for a condition, and fails with a description of the state if it does not come. */
public final class Eventually {
    /** Long enough for several Java processes to start on a loaded machine. */
    public static final Duration PATIENCE = Duration.ofMinutes(2);

    private Eventually() {}

    public static void holds(BooleanSupplier condition, Supplier<String> state) {
        within(PATIENCE, condition, state);
    }

    static void within(Duration limit, BooleanSupplier condition, Supplier<String> state) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            assertTrue(System.nanoTime() - start < limit.toNanos(), () -> "not so after " + limit + ": " + state.get());
            LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
        }
    }
}
