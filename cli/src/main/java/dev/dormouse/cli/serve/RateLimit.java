package dev.dormouse.cli.serve;

/** A token bucket for one connection's frames. */
final class RateLimit {
    private double allowance = ServerLimits.FRAME_BURST;
    private long lastMillis;

    RateLimit(long nowMillis) {
        lastMillis = nowMillis;
    }

    boolean admits(long nowMillis) {
        double earned = (nowMillis - lastMillis) * (ServerLimits.FRAMES_PER_SECOND / 1000.0);
        lastMillis = nowMillis;
        allowance = Math.min(allowance + earned, ServerLimits.FRAME_BURST) - 1;
        return allowance >= 0;
    }
}
