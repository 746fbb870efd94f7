package dev.dormouse.cli.play.remote;

import dev.dormouse.runtime.Link;
import java.io.ByteArrayOutputStream;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.ByteBuffer;
import java.nio.channels.UnresolvedAddressException;
import java.security.cert.CertPathBuilderException;
import java.security.cert.CertPathValidatorException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateNotYetValidException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLException;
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
        CompletableFuture.supplyAsync(() -> withUsableHost(address))
                .thenCompose(usable -> http.newWebSocketBuilder()
                        .connectTimeout(CONNECT_TIMEOUT)
                        .buildAsync(usable, this))
                .whenComplete((socket, failure) -> {
                    if (failure != null) {
                        end(Reason.LOST, describe(failure));
                    }
                });
    }

    /** Java's client refuses a host name such as {@code game_server}, so it is given that host's address instead. */
    private static URI withUsableHost(URI address) {
        if (address.getHost() != null) {
            return address;
        }
        String[] hostAndPort = address.getRawAuthority().split(":", 2);
        try {
            String host = InetAddress.getByName(hostAndPort[0]).getHostAddress();
            return URI.create(address.getScheme() + "://" + (host.contains(":") ? "[" + host + "]" : host)
                    + (hostAndPort.length == 2 ? ":" + hostAndPort[1] : "") + address.getRawPath());
        } catch (UnknownHostException e) {
            throw new CompletionException(e);
        }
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
        } else if (isCausedBy(failure, UnresolvedAddressException.class) || failure instanceof UnknownHostException) {
            return "there is no host of that name";
        } else if (failure instanceof ConnectException) {
            return "nothing answers there";
        } else if (isCausedBy(failure, SSLException.class)) {
            return describeTls(failure);
        }
        return failure.getMessage() == null ? "the connection broke" : failure.getMessage();
    }

    private static String describeTls(Throwable failure) {
        if (isCausedBy(failure, CertificateExpiredException.class)
                || isCausedBy(failure, CertificateNotYetValidException.class)) {
            return "its certificate has expired or is not valid yet, by this computer's clock";
        } else if (isCausedBy(failure, CertPathBuilderException.class)
                || isCausedBy(failure, CertPathValidatorException.class)) {
            return "its certificate is not from an authority that Java trusts; name a private one with --ca FILE";
        } else if (isCausedBy(failure, CertificateException.class)) {
            return "its certificate is not valid for that host name";
        }
        return "a secure connection could not be made; if the server has no TLS, use http:// (" + failure.getMessage()
                + ")";
    }

    private static boolean isCausedBy(@Nullable Throwable failure, Class<? extends Throwable> kind) {
        return failure != null && (kind.isInstance(failure) || isCausedBy(failure.getCause(), kind));
    }
}
