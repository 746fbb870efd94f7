package dev.dormouse.cli.server;

/** A token bucket. */
final class RateLimit {
    private final int perSecond;
    private final int burst;
    private double allowance;
    private long lastMillis;

    RateLimit(int perSecond, int burst, long nowMillis) {
        this.perSecond = perSecond;
        this.burst = burst;
        allowance = burst;
        lastMillis = nowMillis;
    }

    boolean admits(long nowMillis) {
        allowance = Math.min(allowance + (nowMillis - lastMillis) * (perSecond / 1000.0), burst);
        lastMillis = nowMillis;
        if (allowance < 1) {
            return false;
        }
        allowance--;
        return true;
    }
}
