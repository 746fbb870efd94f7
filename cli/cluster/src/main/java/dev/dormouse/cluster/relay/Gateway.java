package dev.dormouse.cluster.relay;

import dev.dormouse.cli.server.Rooms;
import dev.dormouse.cluster.relay.RelayMessage.Close;
import dev.dormouse.cluster.relay.RelayMessage.Frame;
import dev.dormouse.cluster.relay.RelayMessage.Frames;
import dev.dormouse.cluster.relay.RelayMessage.Open;
import dev.dormouse.cluster.relay.RelayMessage.Opened;
import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.pekko.actor.AbstractActorWithTimers;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.actor.Props;
import org.apache.pekko.actor.Terminated;
import org.jspecify.annotations.Nullable;

/**
 * The actor that holds a node's sockets, and relays each to its room. When a room moves or a frame is lost, it closes
 * the socket. The client then reconnects and resumes, as it does after any broken connection.
 */
public final class Gateway extends AbstractActorWithTimers {
    private static final Duration RETRY = Duration.ofMillis(500);

    /** Long enough to ride out the loss of a node, and shorter than the time after which a client gives up. */
    private static final int OPEN_MILLIS = 15_000;

    private static final AtomicLong LINK_NUMBERS = new AtomicLong();

    private enum Signal {
        RETRY
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record FromClient(long link, byte[] frame) {}

    private record ClientClosed(long link, Link.Reason reason) {}

    private static final class Socket {
        final Link link;
        final Open request;
        final long requestedMillis = Rooms.nowMillis();
        final List<Frame> unsent = new ArrayList<>();

        @Nullable
        ActorRef room;

        int nextToRoom;
        int nextFromRoom;

        Socket(Link link, Open request) {
            this.link = link;
            this.request = request;
        }
    }

    private final ActorRef region;
    private final Map<Long, Socket> sockets = new HashMap<>();

    private Gateway(ActorRef region) {
        this.region = region;
    }

    /** The region is the actor that delivers an {@link Open} to its room's entity. */
    public static Props props(ActorRef region) {
        return Props.create(Gateway.class, () -> new Gateway(region));
    }

    /** Gives a socket to a gateway. Any thread may call this. */
    public static Room.Connection connect(ActorRef gateway, String room, Link link) {
        long number = LINK_NUMBERS.incrementAndGet();
        gateway.tell(new Socket(link, new Open(room, number, link.patchBytes())), ActorRef.noSender());
        return new Room.Connection() {
            @Override
            public void receive(byte[] frame, long arrivalMillis) {
                gateway.tell(new FromClient(number, frame), ActorRef.noSender());
            }

            @Override
            public void closed(Link.Reason reason) {
                gateway.tell(new ClientClosed(number, reason), ActorRef.noSender());
            }
        };
    }

    @Override
    public void preStart() {
        getTimers().startTimerWithFixedDelay(Signal.RETRY, Signal.RETRY, RETRY);
    }

    @Override
    public Receive createReceive() {
        return receiveBuilder()
                .match(Frames.class, batch -> batch.frames().forEach(this::sendToClient))
                .match(FromClient.class, this::sendToRoom)
                .match(Socket.class, this::open)
                .match(Opened.class, this::onOpened)
                .match(ClientClosed.class, this::onClientClosed)
                .match(Close.class, this::onClose)
                .match(Terminated.class, ended -> closeSocketsOf(ended.getActor()))
                .matchEquals(Signal.RETRY, signal -> retry())
                .build();
    }

    private void open(Socket socket) {
        sockets.put(socket.request.link(), socket);
        region.tell(socket.request, getSelf());
    }

    private void retry() {
        for (Socket socket :
                sockets.values().stream().filter(each -> each.room == null).toList()) {
            long waitedMillis = Rooms.nowMillis() - socket.requestedMillis;
            if (waitedMillis > OPEN_MILLIS) {
                close(socket, Link.Reason.LOST, "the room's node does not answer");
            } else if (waitedMillis >= RETRY.toMillis()) {
                region.tell(socket.request, getSelf());
            }
        }
    }

    private void onOpened(Opened opened) {
        Socket socket = sockets.get(opened.link());
        if (socket != null && socket.room == null) {
            socket.room = getContext().watch(getSender());
            flush(socket);
        } else if (socket == null || !getSender().equals(socket.room)) {
            getSender().tell(Close.lost(opened.link()), getSelf());
        }
    }

    private void sendToRoom(FromClient message) {
        Socket socket = sockets.get(message.link);
        if (socket != null) {
            socket.unsent.add(new Frame(message.link, socket.nextToRoom++, message.frame));
            flush(socket);
        }
    }

    private void flush(Socket socket) {
        ActorRef room = socket.room;
        if (room != null) {
            socket.unsent.forEach(frame -> room.tell(new Frames(List.of(frame)), getSelf()));
            socket.unsent.clear();
        }
    }

    private void sendToClient(Frame frame) {
        Socket socket = sockets.get(frame.link());
        if (socket == null || !getSender().equals(socket.room)) {
            getSender().tell(Close.lost(frame.link()), getSelf());
        } else if (frame.sequence() == socket.nextFromRoom++) {
            socket.link.send(frame.bytes());
        } else {
            Close lost = Close.lost(frame.link());
            getSender().tell(lost, getSelf());
            close(socket, lost.reason(), lost.detail());
        }
    }

    private void onClientClosed(ClientClosed closed) {
        Socket socket = sockets.remove(closed.link);
        if (socket != null && socket.room != null) {
            socket.room.tell(new Close(closed.link, closed.reason, ""), getSelf());
        }
    }

    private void onClose(Close close) {
        Socket socket = sockets.get(close.link());
        if (socket != null && getSender().equals(socket.room)) {
            close(socket, close.reason(), close.detail());
        }
    }

    private void closeSocketsOf(ActorRef room) {
        for (Socket socket :
                sockets.values().stream().filter(each -> room.equals(each.room)).toList()) {
            close(socket, Link.Reason.LOST, "the room's node has gone");
        }
    }

    private void close(Socket socket, Link.Reason reason, String detail) {
        sockets.remove(socket.request.link());
        socket.link.close(reason, detail);
    }

    @Override
    public void postStop() {
        for (Socket socket : List.copyOf(sockets.values())) {
            close(socket, Link.Reason.SHUTTING_DOWN, "this node is leaving the cluster");
        }
    }
}
