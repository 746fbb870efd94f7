package dev.dormouse.cluster.relay;

import dev.dormouse.cli.server.Rooms;
import dev.dormouse.cluster.relay.LinkEvent.Close;
import dev.dormouse.cluster.relay.LinkEvent.Frame;
import dev.dormouse.cluster.relay.RelayMessage.Open;
import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.pekko.actor.ActorRef;
import org.jspecify.annotations.Nullable;

/**
 * The links whose sockets this node holds. When a room moves or a frame is lost, it closes the socket. The client then
 * reconnects and resumes, as it does after any broken connection. Only the gateway calls the methods that are not public.
 */
public final class SocketLinks {
    /** Sharding keeps every request while it places a room, so quicker retries would bury a node that is slow. */
    private static final int RETRY_MILLIS = 2_000;

    /** Long enough to ride out the loss of a node, and shorter than the time after which a client gives up. */
    private static final int OPEN_MILLIS = 15_000;

    private static final String LEAVING = "this node is leaving the cluster";

    private final ActorRef region;
    private final Outbox outbox;
    private final AtomicLong linkNumbers = new AtomicLong();
    private final Map<Long, Socket> sockets = new ConcurrentHashMap<>();
    private volatile boolean stopped;

    /** The region is the actor that delivers an {@link Open} to its room's entity. */
    SocketLinks(ActorRef region, Outbox outbox) {
        this.region = region;
        this.outbox = outbox;
    }

    /** Relays a socket to its room, as {@link Rooms#connect} describes. */
    public Room.Connection connect(String room, Link link) {
        Socket socket = new Socket(link, new Open(room, linkNumbers.incrementAndGet(), link.patchBytes()));
        sockets.put(socket.request.link(), socket);
        if (stopped) {
            socket.close(Link.Reason.SHUTTING_DOWN, LEAVING);
        } else {
            outbox.sendNow(region, socket.request);
        }
        return socket;
    }

    void retryOpens() {
        long now = Rooms.nowMillis();
        for (Socket socket : sockets.values()) {
            if (socket.roomNode != null) {
                continue;
            }
            if (now - socket.requestedMillis > OPEN_MILLIS) {
                socket.close(Link.Reason.LOST, "the room's node does not answer");
            } else if (now >= socket.retryMillis) {
                socket.retryMillis = now + RETRY_MILLIS;
                outbox.sendNow(region, socket.request);
            }
        }
    }

    void receive(ActorRef from, LinkEvent event) {
        Socket socket = sockets.get(event.link());
        if (socket != null && socket.roomNode == null && event instanceof LinkEvent.Opened) {
            socket.onOpened(from);
        } else if (socket == null || !from.equals(socket.roomNode)) {
            if (!(event instanceof Close)) {
                outbox.toRoom(from, Close.lost(event.link()));
            }
        } else if (event instanceof Close close) {
            socket.close(close.reason(), close.detail());
        } else if (event instanceof Frame frame) {
            socket.deliver(from, frame);
        }
    }

    void onNodeGone(ActorRef gateway) {
        for (Socket socket : sockets.values()) {
            if (gateway.equals(socket.roomNode)) {
                socket.close(Link.Reason.LOST, "the room's node has gone");
            }
        }
    }

    void stop() {
        stopped = true;
        sockets.values().forEach(socket -> socket.close(Link.Reason.SHUTTING_DOWN, LEAVING));
    }

    private final class Socket implements Room.Connection {
        final Link link;
        final Open request;
        final long requestedMillis = Rooms.nowMillis();
        long retryMillis = requestedMillis + RETRY_MILLIS;

        /** The gateway of the first node to answer. */
        volatile @Nullable ActorRef roomNode;

        private final List<LinkEvent> unsent = new ArrayList<>();
        private int nextToRoom;
        private int nextFromRoom;

        Socket(Link link, Open request) {
            this.link = link;
            this.request = request;
        }

        @Override
        public synchronized void receive(byte[] frame, long arrivalMillis) {
            send(new Frame(request.link(), nextToRoom++, frame));
        }

        @Override
        public synchronized void closed(Link.Reason reason) {
            if (sockets.remove(request.link(), this)) {
                send(new Close(request.link(), reason, ""));
            }
        }

        synchronized void onOpened(ActorRef gateway) {
            roomNode = gateway;
            unsent.forEach(event -> outbox.toRoom(gateway, event));
            unsent.clear();
        }

        private void send(LinkEvent event) {
            ActorRef gateway = roomNode;
            if (gateway == null) {
                unsent.add(event);
            } else {
                outbox.toRoom(gateway, event);
            }
        }

        void deliver(ActorRef from, Frame frame) {
            if (frame.sequence() == nextFromRoom++) {
                link.send(frame.bytes());
            } else {
                Close lost = Close.lost(frame.link());
                outbox.toRoom(from, lost);
                close(lost.reason(), lost.detail());
            }
        }

        void close(Link.Reason reason, String detail) {
            if (sockets.remove(request.link(), this)) {
                link.close(reason, detail);
            }
        }
    }
}
