package dev.dormouse.cluster.relay;

import dev.dormouse.cluster.relay.RelayMessage.Frame;
import dev.dormouse.cluster.relay.RelayMessage.Frames;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pekko.actor.ActorRef;

/** Gathers a room's frames for each gateway, because a message costs far more than a frame. Any thread may use it. */
final class Outbox {
    /** Well under the 256 KiB that Pekko allows a message. */
    private static final int BATCH_BYTES = 64 << 10;

    private static final int FRAME_HEADER_BYTES = 16;

    private final ActorRef sender;
    private final Map<ActorRef, List<Frame>> batches = new LinkedHashMap<>();
    private int bytes;

    Outbox(ActorRef sender) {
        this.sender = sender;
    }

    /** Returns true if the outbox was empty, in which case the caller must arrange a {@link #flush}. */
    synchronized boolean add(ActorRef gateway, Frame frame) {
        if (bytes > BATCH_BYTES) {
            flush();
        }
        boolean wasEmpty = batches.isEmpty();
        batches.computeIfAbsent(gateway, key -> new ArrayList<>()).add(frame);
        bytes += FRAME_HEADER_BYTES + frame.bytes().length;
        return wasEmpty;
    }

    synchronized void flush() {
        batches.forEach((gateway, frames) -> gateway.tell(new Frames(frames), sender));
        batches.clear();
        bytes = 0;
    }

    /** Sends a message at once, after the frames that came before it. */
    synchronized void send(ActorRef gateway, RelayMessage message) {
        flush();
        gateway.tell(message, sender);
    }
}
