package dev.dormouse.cli.server;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Waits for something that should happen at once, for long enough that a loaded machine does not matter. */
public final class Await {
    static final int SECONDS = 60;

    private Await() {}

    public static void until(BooleanSupplier condition, Supplier<String> state) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(SECONDS);
        while (!condition.getAsBoolean()) {
            assertTrue(System.nanoTime() - deadline < 0, () -> "waited in vain: " + state.get());
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5));
        }
    }

    public static void text(Supplier<String> source, String wanted) {
        until(() -> source.get().contains(wanted), () -> "`" + wanted + "` is not in " + source.get());
    }
}
