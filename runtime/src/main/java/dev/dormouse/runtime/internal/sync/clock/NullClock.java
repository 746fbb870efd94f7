package dev.dormouse.runtime.internal.sync.clock;

import dev.dormouse.runtime.RoomClock;
import java.util.function.DoubleSupplier;

/** The clock used while there is no connection. It gives the local time. */
public record NullClock(DoubleSupplier localMillis) implements RoomClock {
    @Override
    public double now() {
        return localMillis.getAsDouble();
    }

    @Override
    public double serverNow() {
        return now();
    }

    @Override
    public double renderNow() {
        return now();
    }

    @Override
    public double rtt() {
        return 0;
    }

    @Override
    public double smoothedRtt() {
        return 0;
    }

    @Override
    public double jitter() {
        return 0;
    }

    @Override
    public double lastServerTime() {
        return 0;
    }

    @Override
    public double patchInterval() {
        return 0;
    }

    @Override
    public void setPatchInterval(double millis) {}

    @Override
    public void setRenderTau(double millis) {}

    @Override
    public void sample(double serverMillis, double rttMillis) {}

    @Override
    public void reset() {}
}
