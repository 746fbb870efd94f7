package dev.dormouse.runtime.internal.sync.client;

import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.internal.sync.wire.ClientFrame;
import dev.dormouse.runtime.internal.sync.wire.Patch;
import java.util.Arrays;

/** The timing of one link: when the next frame is due, and how long each took to be echoed. */
final class Uplink {
    static final int SILENCE_MILLIS = 15_000;

    private static final double PING_MILLIS = 1_000;
    /** The ping interval while an answer is awaited on a lossy link, and while the clock warms up. */
    private static final double FAST_PING_MILLIS = 100;

    private static final int WARM_UP_ROUND_TRIPS = 30;
    static final int NO_SAMPLE = -1;

    final Link link;
    final ReceiveWindow window = new ReceiveWindow();
    final MessageStream stream = new MessageStream();

    private final double[] sendTimes = new double[256];
    private int sequence;
    private int roundTrips;
    private int bodiesToAcknowledge;
    private double lastSent;
    private double lastReceived;
    private boolean answered;

    Uplink(Link link, double now) {
        this.link = link;
        lastReceived = now;
        Arrays.fill(sendTimes, Double.NaN);
    }

    int nextSequence() {
        return sequence;
    }

    /** Whether the room has answered the hello. */
    boolean isAnswered() {
        return answered;
    }

    boolean isSilent(double now) {
        return now - lastReceived > SILENCE_MILLIS;
    }

    boolean isFrameDue(double now, boolean awaitsAnswer) {
        boolean fast = link.isReliable()
                ? answered && roundTrips < WARM_UP_ROUND_TRIPS
                : awaitsAnswer || bodiesToAcknowledge > 0 || roundTrips < WARM_UP_ROUND_TRIPS;
        return bodiesToAcknowledge >= Patch.WINDOW / 2 || now - lastSent >= (fast ? FAST_PING_MILLIS : PING_MILLIS);
    }

    void send(ClientFrame frame, double now) {
        sendTimes[sequence] = now;
        sequence = (sequence + 1) % sendTimes.length;
        lastSent = now;
        bodiesToAcknowledge = 0;
        link.send(frame.encode());
    }

    /**
     * Records a patch, and returns the round-trip time that it measures. Only a frame's first echo counts: later echoes
     * share its upstream delay, and would bias the clock towards that delay.
     */
    double onPatch(Patch patch, double now) {
        answered = true;
        lastReceived = now;
        if (patch.body() != null) {
            window.add(patch.body());
            bodiesToAcknowledge++;
        }
        double sent = sendTimes[patch.echo()];
        if (Double.isNaN(sent)) {
            return NO_SAMPLE;
        }
        sendTimes[patch.echo()] = Double.NaN;
        roundTrips = Math.min(roundTrips + 1, WARM_UP_ROUND_TRIPS);
        // The held time is in whole milliseconds, which can be more than the whole trip on a fast link.
        return Math.max(0, now - sent - patch.heldMillis());
    }
}
