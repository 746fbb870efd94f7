package dev.dormouse.cluster;

import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.RoomClock;
import dev.dormouse.runtime.RoomEvent;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.LongAdder;

/** A client that times its picks. It never reconnects, so a broken connection cannot hide in the figures. */
@SuppressWarnings("FutureReturnValueIgnored")
final class TimedPlayer implements WebSocket.Listener, Link, RoomClient.Listener {
    /** What all the players have seen. */
    static final class Totals {
        final Queue<Double> responseMillis = new ConcurrentLinkedQueue<>();
        final Queue<String> drops = new ConcurrentLinkedQueue<>();
        final LongAdder patches = new LongAdder();
        final LongAdder skippedPicks = new LongAdder();
    }

    final CompletableFuture<WebSocket> opened;

    private final RoomClient client;
    private final Totals totals;
    private final ByteArrayOutputStream patch = new ByteArrayOutputStream();
    private CompletableFuture<WebSocket> sending;
    private double pickedMillis;
    private volatile boolean left;

    TimedPlayer(HttpClient http, URI room, Random random, Totals totals) {
        this.totals = totals;
        byte[] token = new byte[RoomClient.TOKEN_BYTES];
        random.nextBytes(token);
        client = RoomClient.create("Guest", token, RoomClock.synchronised(() -> System.nanoTime() / 1e6), this);
        opened = http.newWebSocketBuilder().buildAsync(room, this);
    }

    @Override
    public synchronized void onOpen(WebSocket socket) {
        sending = CompletableFuture.completedFuture(socket);
        client.connect(this);
        socket.request(1);
    }

    synchronized void pick() {
        if (client.prompt().choices().stream().limit(1).anyMatch(client::pick)) {
            pickedMillis = System.nanoTime() / 1e6;
        } else {
            totals.skippedPicks.increment();
        }
    }

    synchronized void leave() {
        left = true;
        client.leave();
    }

    @Override
    public void onEvent(RoomEvent event) {
        if (event instanceof RoomEvent.Said) {
            totals.responseMillis.add(System.nanoTime() / 1e6 - pickedMillis);
        }
    }

    @Override
    public synchronized CompletionStage<?> onBinary(WebSocket socket, ByteBuffer part, boolean last) {
        while (part.hasRemaining()) {
            patch.write(part.get());
        }
        if (last) {
            totals.patches.increment();
            client.receive(patch.toByteArray());
            client.tick();
            patch.reset();
        }
        socket.request(1);
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket socket, int code, String detail) {
        dropped(detail);
        return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable failure) {
        dropped(failure.toString());
    }

    private void dropped(String why) {
        if (!left) {
            totals.drops.add(why);
        }
    }

    @Override
    public void send(byte[] frame) {
        sending = sending.thenCompose(socket -> socket.sendBinary(ByteBuffer.wrap(frame), true));
    }

    @Override
    public void close(Reason reason, String detail) {
        dropped(detail);
        sending.thenCompose(socket -> socket.sendClose(reason.code(), ""));
    }

    @Override
    public boolean isReliable() {
        return true;
    }
}
