package dev.dormouse.runtime.internal.sync.room;

import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.internal.sync.room.replication.Downlink;
import dev.dormouse.runtime.internal.sync.room.state.Seat;
import dev.dormouse.runtime.internal.sync.wire.ClientFrame;
import dev.dormouse.runtime.internal.sync.wire.MalformedException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The room's end of one link. It validates the client's frames, and can act only for the seat it was given. */
final class ClientSession implements Room.Connection {
    private static final int SILENCE_MILLIS = 20_000;

    /** A session's requests to its room, which are applied in the next tick. */
    interface Requests {
        void admit(ClientSession session, ClientFrame.Hello hello);

        void pick(Seat seat, long number, long choice);

        void playAgain(Seat seat, long token);

        void disconnect(ClientSession session, Link.Reason reason);
    }

    record Seated(Seat seat, Downlink downlink) {}

    final Link link;

    private final Requests requests;
    private @Nullable Seated seated;
    private ClientFrame.@Nullable Hello firstHello;
    private boolean closed;
    private boolean echoDue;
    private int echo;
    private long lastReceived;
    private long lastPick;

    ClientSession(Link link, Requests requests, long nowMillis) {
        this.link = link;
        this.requests = requests;
        this.lastReceived = nowMillis;
    }

    boolean isClosed() {
        return closed;
    }

    @Nullable
    Seated seated() {
        return seated;
    }

    /** Call this only once the session has asked to be admitted. */
    ClientFrame.Hello hello() {
        return Objects.requireNonNull(firstHello);
    }

    /** The version of the protocol on this link. */
    int version() {
        return hello().agreedVersion();
    }

    boolean hasNewerHelloThan(ClientFrame.Hello hello) {
        return firstHello != null && hello.isSupersededBy(firstHello);
    }

    void assignSeat(Seat seat, Downlink downlink) {
        seated = new Seated(seat, downlink);
        lastPick = seat.lastPick;
    }

    @Override
    public void receive(byte[] frame, long arrivalMillis) {
        if (closed) {
            return;
        }
        if (ClientFrame.isOtherVersion(frame)) {
            close(
                    Link.Reason.WRONG_VERSION,
                    "this server speaks versions 1 to " + ClientFrame.VERSION
                            + " of the protocol, whose hellos start with the bytes 0 and 1");
            return;
        }
        try {
            ClientFrame decoded = ClientFrame.decode(frame);
            echo = decoded.sequence();
            echoDue = true;
            lastReceived = arrivalMillis;
            if (decoded instanceof ClientFrame.Update update) {
                update(update);
            } else if (decoded instanceof ClientFrame.Hello hello && firstHello == null) {
                firstHello = hello;
                requests.admit(this, hello);
            }
        } catch (MalformedException e) {
            close(Link.Reason.NONSENSE, "a frame makes no sense: " + e.getMessage());
        }
    }

    private void update(ClientFrame.Update update) {
        if (seated == null) {
            throw new MalformedException("it came before the room had answered a hello");
        }
        seated.downlink.window.acknowledge(update.nextBody(), update.laterBodies());
        seated.downlink.outbox.acknowledge(update.seen());
        if (update.wantsStats()) {
            seated.downlink.outbox.requestStats();
        }
        if (update.pick() > lastPick) {
            lastPick = update.pick();
            requests.pick(seated.seat, update.pick(), update.choice());
        }
        ClientFrame.Options options = update.options();
        if (options != null) {
            if (version() == 1) {
                throw new MalformedException("it is of version 2, which the hello did not offer");
            }
            seated.downlink.outbox.requestLanguage(options);
            if (options.restart() != 0) {
                requests.playAgain(seated.seat, options.restart());
            }
        }
    }

    void flush(long nowMillis, long worldMillis) {
        if (closed) {
            return;
        }
        if (nowMillis - lastReceived > SILENCE_MILLIS) {
            close(Link.Reason.LOST, "nothing has come for " + SILENCE_MILLIS / 1000 + " seconds");
        } else if (seated != null && seated.downlink.outbox.hasFallenBehind()) {
            close(Link.Reason.TOO_SLOW, "the story ran too far ahead of this connection");
        } else if (seated != null) {
            seated.downlink.flush(nowMillis, worldMillis, echo, Math.max(0, nowMillis - lastReceived), echoDue);
            echoDue = false;
        }
    }

    void close(Link.Reason reason, String detail) {
        if (!closed) {
            closed(reason);
            link.close(reason, detail);
        }
    }

    @Override
    public void closed(Link.Reason reason) {
        if (!closed) {
            closed = true;
            requests.disconnect(this, reason);
        }
    }
}
