package dev.dormouse.cli.play.remote;

import dev.dormouse.runtime.Link;
import java.io.ByteArrayOutputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.ByteBuffer;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One WebSocket to a room. */
@SuppressWarnings("FutureReturnValueIgnored")
final class WebSocketLink implements Link, WebSocket.Listener {
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);
    private static final int CLOSE_SECONDS = 2;
    private static final int MAX_FRAME_BYTES = 1 << 20;

    /** Receives a link's events, on any thread. */
    interface Receiver {
        void onOpen(WebSocketLink link);

        void onFrame(WebSocketLink link, byte[] frame);

        void onClosed(WebSocketLink link, Reason reason, String detail);
    }

    private final Receiver receiver;
    private final ByteArrayOutputStream frame = new ByteArrayOutputStream();
    private final CompletableFuture<WebSocket> opened = new CompletableFuture<>();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();

    /** The JDK's WebSocket takes one send at a time, so each is chained to the last. */
    private CompletableFuture<WebSocket> lastSend = opened;

    WebSocketLink(Receiver receiver) {
        this.receiver = receiver;
    }

    void open(HttpClient http, URI address) {
        http.newWebSocketBuilder()
                .connectTimeout(CONNECT_TIMEOUT)
                .buildAsync(address, this)
                .whenComplete((socket, failure) -> {
                    if (failure != null) {
                        end(Reason.LOST, describe(failure));
                    }
                });
    }

    @Override
    public void onOpen(WebSocket socket) {
        opened.complete(socket);
        receiver.onOpen(this);
        socket.request(1);
    }

    @Override
    public void send(byte[] bytes) {
        lastSend = lastSend.thenCompose(socket -> socket.sendBinary(ByteBuffer.wrap(bytes), true));
    }

    @Override
    public void close(Reason reason, String detail) {
        lastSend = lastSend.thenCompose(socket -> socket.sendClose(reason.code(), ""));
        ended.completeOnTimeout(false, CLOSE_SECONDS, TimeUnit.SECONDS)
                .thenRun(() -> opened.thenAccept(WebSocket::abort));
        receiver.onClosed(this, reason, detail);
    }

    /** Waits a moment for the server to have heard of a {@link #close}. */
    void awaitEnd() {
        if (opened.isDone()) {
            ended.completeOnTimeout(false, CLOSE_SECONDS, TimeUnit.SECONDS).join();
        }
    }

    @Override
    public boolean isReliable() {
        return true;
    }

    @Override
    public @Nullable CompletionStage<?> onBinary(WebSocket socket, ByteBuffer data, boolean last) {
        byte[] part = new byte[data.remaining()];
        data.get(part);
        frame.writeBytes(part);
        if (frame.size() > MAX_FRAME_BYTES) {
            socket.abort();
            end(Reason.TOO_LARGE, "the server sent a frame of over " + MAX_FRAME_BYTES + " bytes");
        } else if (last) {
            receiver.onFrame(this, frame.toByteArray());
            frame.reset();
        }
        socket.request(1);
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket socket, int code, String detail) {
        end(Reason.ofCode(code), detail.isEmpty() ? "the connection was closed" : detail);
        return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable failure) {
        end(Reason.LOST, describe(failure));
    }

    private void end(Reason reason, String detail) {
        ended.complete(true);
        receiver.onClosed(this, reason, detail);
    }

    private static String describe(Throwable failure) {
        Throwable cause = failure.getCause();
        if (failure instanceof CompletionException && cause != null) {
            return describe(cause);
        } else if (failure instanceof WebSocketHandshakeException refusal) {
            return "it answers with HTTP status " + refusal.getResponse().statusCode() + ", and not as a room";
        } else if (failure instanceof ConnectException) {
            return isUnresolved(failure) ? "there is no host of that name" : "nothing answers there";
        }
        return failure.getMessage() == null ? "the connection broke" : failure.getMessage();
    }

    private static boolean isUnresolved(@Nullable Throwable failure) {
        return failure instanceof UnresolvedAddressException || (failure != null && isUnresolved(failure.getCause()));
    }
}
