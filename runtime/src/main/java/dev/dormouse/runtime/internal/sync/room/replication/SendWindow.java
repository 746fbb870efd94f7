package dev.dormouse.runtime.internal.sync.room.replication;

import dev.dormouse.runtime.internal.sync.wire.MalformedException;
import dev.dormouse.runtime.internal.sync.wire.Patch;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * The patch bodies that one client has not yet acknowledged. While it is full, only each variable's latest value is
 * kept.
 */
public final class SendWindow {
    private static final int RESEND_MILLIS = 750;

    private static final class Unacknowledged {
        final Patch.Body body;
        long sentAt;
        boolean arrived;

        Unacknowledged(Patch.Body body, long sentAt) {
            this.body = body;
            this.sentAt = sentAt;
        }
    }

    private final ArrayDeque<Unacknowledged> bodies = new ArrayDeque<>();
    private int first;

    boolean isFull() {
        return bodies.size() == Patch.WINDOW;
    }

    int nextNumber() {
        return first + bodies.size();
    }

    void add(Patch.Body body, long now) {
        bodies.addLast(new Unacknowledged(body, now));
    }

    public void acknowledge(int nextBody, long laterBodies) {
        int count = (short) (nextBody - first);
        if (count > bodies.size()) {
            throw new MalformedException("it acknowledges a patch that was never sent");
        }
        if (count < 0) {
            return;
        }
        for (; count > 0; count--) {
            bodies.removeFirst();
            first++;
        }
        long bits = laterBodies;
        for (Unacknowledged waiting : bodies) {
            waiting.arrived |= (bits & 1) != 0;
            bits >>= 1;
        }
    }

    /** Takes the oldest body that seems lost, to be sent again now. */
    Patch.@Nullable Body takeOverdue(long now) {
        for (Unacknowledged waiting : bodies) {
            if (!waiting.arrived && now - waiting.sentAt >= RESEND_MILLIS) {
                waiting.sentAt = now;
                return waiting.body;
            }
        }
        return null;
    }
}
