package dev.dormouse.runtime.internal.sync.clock;

import dev.dormouse.runtime.RoomClock;
import java.util.function.DoubleSupplier;

/** The standard room clock. The web page's {@code clock.js} must give the same numbers. */
public final class SynchronisedClock implements RoomClock {
    private static final int JITTER_MAX_INTERVALS = 4;

    /** An idle room still sends a patch every 5 s. */
    private static final double IDLE_MAX_MILLIS = 6_000;

    private static final double JITTER_SMOOTHING = 16;
    private static final double MIN_FRAME_MILLIS = 0.5;
    private static final double MAX_FRAME_MILLIS = 100;
    private static final double SNAP_MILLIS = 250;
    private static final double NEVER = Double.NaN;

    private final DoubleSupplier localMillis;
    private OffsetEstimator estimator = new OffsetEstimator();
    private double patchInterval;
    private double renderTau = 250;
    private double jitter;
    private double lastServerTime;
    private double lastArrival = NEVER;
    private double lastFrame = NEVER;
    private double rendered;

    public SynchronisedClock(DoubleSupplier localMillis) {
        this.localMillis = localMillis;
    }

    @Override
    public double now() {
        return localMillis.getAsDouble();
    }

    @Override
    public double serverNow() {
        return now() + estimator.offset();
    }

    @Override
    public double renderNow() {
        double now = now();
        double target = now + estimator.offset();
        if (renderTau <= 0) {
            return target;
        }
        if (Double.isNaN(lastFrame)) {
            rendered = target;
        } else if (now - lastFrame < MIN_FRAME_MILLIS) {
            return rendered;
        } else {
            double elapsed = Math.min(now - lastFrame, MAX_FRAME_MILLIS);
            rendered += elapsed;
            double gap = target - rendered;
            rendered = Math.abs(gap) > SNAP_MILLIS ? target : rendered + gap * (1 - Math.exp(-elapsed / renderTau));
        }
        lastFrame = now;
        return rendered;
    }

    @Override
    public double rtt() {
        return estimator.rtt();
    }

    @Override
    public double smoothedRtt() {
        return estimator.smoothedRtt();
    }

    @Override
    public double jitter() {
        return jitter;
    }

    @Override
    public double lastServerTime() {
        return lastServerTime;
    }

    @Override
    public double patchInterval() {
        return patchInterval;
    }

    @Override
    public void setPatchInterval(double millis) {
        patchInterval = Math.max(millis, 0);
    }

    @Override
    public void setRenderTau(double millis) {
        renderTau = millis;
    }

    @Override
    public void sample(double serverMillis, double rttMillis) {
        double now = now();
        if (patchInterval > 0 && !Double.isNaN(lastArrival)) {
            measureJitter(now - lastArrival, serverMillis - lastServerTime);
        }
        lastArrival = now;
        lastServerTime = serverMillis;
        estimator.sample(now, serverMillis, rttMillis);
    }

    /**
     * A room skips empty patches, so a gap is measured against the nearest multiple of the patch interval. A long gap
     * counts only if the room itself was silent; otherwise it is a stall.
     */
    private void measureJitter(double gap, double serverGap) {
        boolean idle = serverGap > (JITTER_MAX_INTERVALS + 0.5) * patchInterval && serverGap <= IDLE_MAX_MILLIS;
        long intervals = Math.round(gap / patchInterval);
        if (intervals >= 1 && (intervals <= JITTER_MAX_INTERVALS || idle)) {
            jitter += (Math.abs(gap - intervals * patchInterval) - jitter) / JITTER_SMOOTHING;
        }
    }

    @Override
    public void reset() {
        estimator = new OffsetEstimator();
        jitter = 0;
        lastServerTime = 0;
        lastArrival = NEVER;
        lastFrame = NEVER;
    }
}
