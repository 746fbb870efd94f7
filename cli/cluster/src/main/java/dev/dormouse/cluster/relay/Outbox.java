package dev.dormouse.cluster.relay;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.dormouse.cluster.relay.RelayMessage.Batch;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.apache.pekko.actor.ActorRef;

/**
 * Gathers all that this node has for each gateway, because a message costs far more than a frame. A quiet node sends at
 * once, and a busy one at intervals, however many rooms it has. Any thread may use it.
 */
final class Outbox {
    /** The least time between flushes. Pekko's own timers are too coarse for it. */
    private static final long INTERVAL_NANOS = MILLISECONDS.toNanos(20);

    /** Well under the 256 KiB that Pekko allows a message. */
    private static final int BATCH_BYTES = 64 << 10;

    private static final class Pending {
        final List<LinkEvent> toRooms = new ArrayList<>();
        final List<LinkEvent> toSockets = new ArrayList<>();
        int bytes;
    }

    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("relay", true));
    private final Map<ActorRef, Pending> pending = new HashMap<>();
    private volatile ActorRef sender = ActorRef.noSender();
    private long flushedNanos = System.nanoTime() - INTERVAL_NANOS;
    private boolean flushScheduled;

    /** Names this node's gateway, to which answers go. Call it before anything is sent. */
    void setSender(ActorRef gateway) {
        sender = gateway;
    }

    void sendNow(ActorRef target, RelayMessage message) {
        target.tell(message, sender);
    }

    synchronized void toRoom(ActorRef gateway, LinkEvent event) {
        batchWithSpace(gateway, event).toRooms.add(event);
    }

    synchronized void toSocket(ActorRef gateway, LinkEvent event) {
        batchWithSpace(gateway, event).toSockets.add(event);
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private Pending batchWithSpace(ActorRef gateway, LinkEvent event) {
        Pending batch = pending.get(gateway);
        if (batch == null || batch.bytes > BATCH_BYTES) {
            if (batch != null) {
                send(gateway, batch);
            }
            batch = new Pending();
            pending.put(gateway, batch);
        }
        batch.bytes += RelaySerializer.maxBytes(event);
        if (!flushScheduled && !timer.isShutdown()) {
            flushScheduled = true;
            timer.schedule(
                    () -> sender.tell(Gateway.FLUSH, sender),
                    flushedNanos + INTERVAL_NANOS - System.nanoTime(),
                    NANOSECONDS);
        }
        return batch;
    }

    /** The gateway calls this, so when its thread falls behind, batches grow and do not queue. */
    synchronized void flush() {
        flushScheduled = false;
        flushedNanos = System.nanoTime();
        pending.forEach(this::send);
        pending.clear();
    }

    private void send(ActorRef gateway, Pending batch) {
        sendNow(gateway, new Batch(batch.toRooms, batch.toSockets));
    }

    synchronized void close() {
        timer.shutdownNow();
        flush();
    }
}
