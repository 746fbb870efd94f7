package dev.dormouse.cli.play.remote;

import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.RoomCode;
import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.RoomClock;
import java.net.http.HttpClient;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Keeps a {@link RoomClient} connected to a server. Its listener is called only inside {@link #pump}. */
public final class RemoteRoom implements WebSocketLink.Receiver, AutoCloseable {
    private static final double FIRST_RETRY_MILLIS = 200;
    private static final double MAX_RETRY_MILLIS = 3_000;

    private final RoomAddress address;
    private final double retryLimitMillis;
    private final Runnable wakeUp;
    private final RoomClient client;
    private final HttpClient http;
    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();

    private @Nullable WebSocketLink link;
    private @Nullable CommandFailure failure;
    private boolean everConnected;
    private double lastConnected;
    private double retryMillis = FIRST_RETRY_MILLIS;
    private double nextAttempt = nowMillis();

    /**
     * Connects at the first {@link #pump}.
     *
     * @param retryLimit how long to go on trying once a connection is lost
     * @param wakeUp run, on any thread, when there is something to pump
     */
    public RemoteRoom(
            RoomAddress address, String name, Duration retryLimit, RoomClient.Listener listener, Runnable wakeUp) {
        this(address, HttpClient.newHttpClient(), name, retryLimit, listener, wakeUp);
    }

    public RemoteRoom(
            RoomAddress address,
            HttpClient http,
            String name,
            Duration retryLimit,
            RoomClient.Listener listener,
            Runnable wakeUp) {
        this.http = http;
        this.address = address;
        this.retryLimitMillis = (double) retryLimit.toMillis();
        this.wakeUp = wakeUp;
        byte[] token = new byte[RoomClient.TOKEN_BYTES];
        new SecureRandom().nextBytes(token);
        client = RoomClient.create(name, token, RoomClock.synchronised(RemoteRoom::nowMillis), listener);
    }

    static double nowMillis() {
        return System.nanoTime() / 1e6;
    }

    public RoomClient client() {
        return client;
    }

    /**
     * Waits at most that long for socket events, handles all of them, and sends or reconnects if that is due.
     *
     * @throws CommandFailure once the room has refused the player, or cannot be reached
     */
    public void pump(long waitMillis) {
        if (link == null && failure == null && nowMillis() >= nextAttempt) {
            link = new WebSocketLink(this);
            link.open(http, address.socket());
        }
        try {
            for (Runnable next = tasks.poll(waitMillis, TimeUnit.MILLISECONDS); next != null; next = tasks.poll()) {
                next.run();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            failure = RoomCode.UNREACHABLE.failure("the wait for " + address.page() + " was interrupted");
        }
        client.tick();
        if (failure != null) {
            throw failure;
        }
    }

    /** Sends the hello only once the socket is open, so that connecting does not count towards its round trip. */
    @Override
    public void onOpen(WebSocketLink opened) {
        post(opened, () -> client.connect(opened));
    }

    @Override
    public void onFrame(WebSocketLink from, byte[] frame) {
        post(from, () -> {
            client.receive(frame);
            if (client.isConnected()) {
                everConnected = true;
                lastConnected = nowMillis();
                retryMillis = FIRST_RETRY_MILLIS;
            }
        });
    }

    @Override
    public void onClosed(WebSocketLink from, Link.Reason reason, String detail) {
        post(from, () -> handleClose(reason, detail));
    }

    private void post(WebSocketLink from, Runnable action) {
        tasks.add(() -> {
            if (from.equals(link)) {
                action.run();
            }
        });
        wakeUp.run();
    }

    private void handleClose(Link.Reason reason, String detail) {
        link = null;
        client.disconnect();
        if (!reason.isWorthRetrying()) {
            failure = RoomCode.REFUSED.failure("cannot play in " + address.page() + ": " + detail);
        } else if (!everConnected || nowMillis() - lastConnected > retryLimitMillis) {
            failure = RoomCode.UNREACHABLE.failure("cannot reach " + address.page() + ": " + detail);
        }
        // Random jitter keeps all clients from reconnecting to a restarted server at once.
        nextAttempt = nowMillis() + retryMillis * ThreadLocalRandom.current().nextDouble(0.5, 1.5);
        retryMillis = Math.min(2 * retryMillis, MAX_RETRY_MILLIS);
    }

    /** Gives up the seat, since nothing else knows its token. */
    @Override
    public void close() {
        client.leave();
        if (link != null) {
            link.awaitEnd();
            link = null;
        }
    }
}
