package dev.dormouse.runtime;

import dev.dormouse.runtime.internal.sync.clock.NullClock;
import dev.dormouse.runtime.internal.sync.clock.SynchronisedClock;
import java.util.function.DoubleSupplier;

/**
 * A client's estimate of its room's time, which is the story's {@code NOW()} in milliseconds. A host may implement
 * this to give a {@link RoomClient} an estimator of its own. Use it from one thread at a time.
 */
public interface RoomClock {
    /**
     * {@return the standard clock, whose {@link #renderNow} closes gaps with a time constant of 250 ms}
     *
     * @param localMillis a monotonic local time
     */
    static RoomClock synchronised(DoubleSupplier localMillis) {
        return new SynchronisedClock(localMillis);
    }

    /**
     * {@return the null clock, which ignores samples: its three times are the local time, and all else is 0}
     *
     * @param localMillis a monotonic local time
     */
    static RoomClock none(DoubleSupplier localMillis) {
        return new NullClock(localMillis);
    }

    /** {@return the local time} */
    double now();

    /** {@return the best estimate of the room's time, which may jump forward or back; use it for deadlines} */
    double serverNow();

    /** {@return {@link #serverNow} with its jumps smoothed out; use it for drawing, and call it once a frame} */
    double renderNow();

    /** {@return the last round-trip time that was not rejected as an outlier} */
    double rtt();

    /** {@return a moving average of the round trips} */
    double smoothedRtt();

    /** {@return how far the gaps between patches differ from a multiple of the patch interval, on average} */
    double jitter();

    /** {@return the time that the last patch carried} */
    double lastServerTime();

    /** {@return the time between patches, or 0 if it is not known} */
    double patchInterval();

    /**
     * Sets how often the room sends patches, so that jitter can be measured.
     *
     * @param millis 0 or less if it is not known
     */
    void setPatchInterval(double millis);

    /**
     * Sets how slowly {@link #renderNow} follows {@link #serverNow}.
     *
     * @param millis the time constant; with 0 or less the two are the same
     */
    void setRenderTau(double millis);

    /**
     * Records the timing of a patch that has just arrived.
     *
     * @param serverMillis the room's time when it was sent
     * @param rttMillis the round trip that it measured, or a negative number if it measured none
     */
    void sample(double serverMillis, double rttMillis);

    /** Forgets every sample, but not the patch interval or the time constant. */
    void reset();
}
