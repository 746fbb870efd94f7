package dev.dormouse.runtime.internal.sync.clock;

import java.util.ArrayDeque;

/** Estimates how far the room's time is ahead of the local time, rejecting round trips that are outliers. */
final class OffsetEstimator {
    private static final double BLEND = 0.1;
    private static final double OUTLIER_FACTOR = 4;
    private static final int WARM_UP_SAMPLES = 30;
    private static final double GATE_FACTOR = 1.2;
    private static final double WINDOW_MILLIS = 10_000;

    /**
     * Outliers that last this long mean that the route has changed. Those from a stall all arrive at about the same
     * time.
     */
    private static final double ROUTE_CHANGE_MILLIS = 3_000;

    private static final int ROUTE_CHANGE_SAMPLES = 3;

    /**
     * The true offset is always within half a round trip of the measured one. If the estimate is further off than that
     * by this margin, and stays so, one of the clocks has jumped, as it does when a device sleeps.
     */
    private static final double JUMP_MILLIS = 25;

    private static final double JUMP_CONFIRMED_MILLIS = 750;

    private record RoundTrip(double arrival, double rtt, double offset) {}

    /** Round trips rise from front to back, so the front is the window's minimum. */
    private final ArrayDeque<RoundTrip> window = new ArrayDeque<>();

    private RoundTrip fastestOutlier = new RoundTrip(0, 0, 0);
    private int outliers;
    private double outliersSince;

    private double contradictedSince = Double.POSITIVE_INFINITY;
    private boolean seeded;
    private long validSamples;
    private double offset;
    private double rtt;
    private double smoothedRtt;

    double offset() {
        return offset;
    }

    double rtt() {
        return rtt;
    }

    double smoothedRtt() {
        return smoothedRtt;
    }

    void sample(double now, double serverMillis, double rttMillis) {
        if (rttMillis >= 0) {
            RoundTrip trip = new RoundTrip(now, rttMillis, serverMillis + rttMillis / 2 - now);
            followJump(trip);
            if (smoothedRtt > 0 && rttMillis > OUTLIER_FACTOR * smoothedRtt) {
                addOutlier(trip);
            } else {
                addValid(trip);
            }
        } else if (!seeded) {
            offset = serverMillis - now;
            seeded = true;
        }
    }

    private void followJump(RoundTrip trip) {
        boolean contradicts = seeded && Math.abs(trip.offset - offset) > trip.rtt / 2 + JUMP_MILLIS;
        if (contradicts && trip.arrival - contradictedSince >= JUMP_CONFIRMED_MILLIS) {
            offset = trip.offset;
            window.clear();
            validSamples = 0;
            contradicts = false;
        }
        contradictedSince = contradicts ? Math.min(contradictedSince, trip.arrival) : Double.POSITIVE_INFINITY;
    }

    private void addValid(RoundTrip trip) {
        double minimum = enterWindow(trip);
        if (!seeded) {
            offset = trip.offset;
        } else if (validSamples < WARM_UP_SAMPLES || trip.rtt <= GATE_FACTOR * minimum) {
            offset = blend(offset, trip.offset);
        }
        rtt = trip.rtt;
        smoothedRtt = validSamples == 0 ? rtt : blend(smoothedRtt, rtt);
        seeded = true;
        validSamples++;
        outliers = 0;
    }

    private void addOutlier(RoundTrip trip) {
        if (outliers == 0) {
            outliersSince = trip.arrival;
        }
        if (outliers == 0 || trip.rtt <= fastestOutlier.rtt) {
            fastestOutlier = trip;
        }
        outliers++;
        if (outliers >= ROUTE_CHANGE_SAMPLES && trip.arrival - outliersSince >= ROUTE_CHANGE_MILLIS) {
            window.clear();
            validSamples = 0;
            addValid(fastestOutlier);
        }
    }

    private double enterWindow(RoundTrip trip) {
        while (!window.isEmpty() && window.getLast().rtt >= trip.rtt) {
            window.removeLast();
        }
        window.addLast(trip);
        while (trip.arrival - window.getFirst().arrival > WINDOW_MILLIS) {
            window.removeFirst();
        }
        return window.getFirst().rtt;
    }

    private static double blend(double old, double sample) {
        return old * (1 - BLEND) + sample * BLEND;
    }
}
