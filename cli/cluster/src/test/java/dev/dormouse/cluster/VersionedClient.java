package dev.dormouse.cluster;

import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.RoomClock;
import dev.dormouse.runtime.RoomEvent;
import dev.dormouse.runtime.internal.sync.wire.ClientFrame;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A client whose hello offers a given version of the protocol. The test's thread pumps it. */
final class VersionedClient implements WebSocket.Listener, Link, RoomClient.Listener {
    final int version;
    final RoomClient client;
    final List<String> lines = new ArrayList<>();

    private final Queue<byte[]> patches = new ConcurrentLinkedQueue<>();
    private final ByteArrayOutputStream patch = new ByteArrayOutputStream();
    private final WebSocket socket;

    VersionedClient(int port, int version) {
        this.version = version;
        byte[] token = new byte[RoomClient.TOKEN_BYTES];
        new SecureRandom().nextBytes(token);
        client = RoomClient.create("Guest", token, RoomClock.synchronised(() -> System.nanoTime() / 1e6), this);
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create("ws://127.0.0.1:" + port + "/attic"), this)
                .join();
        client.connect(this);
    }

    void pump() {
        for (byte[] next = patches.poll(); next != null; next = patches.poll()) {
            client.receive(next);
        }
        client.tick();
    }

    @Override
    public void onEvent(RoomEvent event) {
        if (event instanceof RoomEvent.Said said && !said.text().isBlank()) {
            lines.add(said.text().strip());
        }
    }

    @Override
    public CompletionStage<?> onBinary(WebSocket from, ByteBuffer part, boolean last) {
        while (part.hasRemaining()) {
            patch.write(part.get());
        }
        if (last) {
            patches.add(patch.toByteArray());
            patch.reset();
        }
        from.request(1);
        return null;
    }

    @Override
    public void send(byte[] frame) {
        byte[] sent = ClientFrame.decode(frame) instanceof ClientFrame.Hello hello
                ? new ClientFrame.Hello(
                                hello.sequence(),
                                hello.token(),
                                hello.run(),
                                hello.attempt(),
                                hello.seen(),
                                hello.name(),
                                version,
                                false)
                        .encode()
                : frame;
        socket.sendBinary(ByteBuffer.wrap(sent), true).join();
    }

    @Override
    public void close(Reason reason, String detail) {
        socket.sendClose(reason.code(), "").join();
    }

    @Override
    public boolean isReliable() {
        return true;
    }
}
