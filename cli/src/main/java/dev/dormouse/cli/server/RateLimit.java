package dev.dormouse.cli.server;

/** A token bucket. */
final class RateLimit {
    private final int perSecond;
    private final int burst;
    private double tokens;
    private long lastMillis;

    RateLimit(int perSecond, int burst, long nowMillis) {
        this.perSecond = perSecond;
        this.burst = burst;
        tokens = burst;
        lastMillis = nowMillis;
    }

    boolean tryAcquire(long nowMillis) {
        tokens = Math.min(tokens + (nowMillis - lastMillis) * (perSecond / 1000.0), burst);
        lastMillis = nowMillis;
        if (tokens < 1) {
            return false;
        }
        tokens--;
        return true;
    }
}
