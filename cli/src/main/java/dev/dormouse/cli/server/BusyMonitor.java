package dev.dormouse.cli.server;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.MINUTES;

/** Names a room in the log if its ticks keep taking long. One slow tick, as when code is first run, is not enough. */
final class BusyMonitor {
    private static final long ALLOWED_MILLIS = 10;
    private static final long EXCESS_NANOS = MILLISECONDS.toNanos(500);
    private static final long REPEAT_MILLIS = MINUTES.toMillis(1);

    private final ServerLog log;
    private long excessNanos;
    private long quietUntilMillis = Long.MIN_VALUE;

    BusyMonitor(ServerLog log) {
        this.log = log;
    }

    void startTick() {
        excessNanos = Math.max(0, excessNanos - MILLISECONDS.toNanos(ALLOWED_MILLIS));
    }

    void worked(long nanos) {
        excessNanos += nanos;
        if (excessNanos >= EXCESS_NANOS) {
            excessNanos = 0;
            if (Rooms.nowMillis() >= quietUntilMillis) {
                quietUntilMillis = Rooms.nowMillis() + REPEAT_MILLIS;
                log.write(
                        ServerLog.Event.BUSY,
                        "busy: its ticks take over " + ALLOWED_MILLIS + " ms each, so quieter rooms go first");
            }
        }
    }
}
