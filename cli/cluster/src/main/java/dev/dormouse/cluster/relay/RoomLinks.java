package dev.dormouse.cluster.relay;

import dev.dormouse.cli.server.Rooms;
import dev.dormouse.cluster.relay.LinkEvent.Close;
import dev.dormouse.cluster.relay.LinkEvent.Frame;
import dev.dormouse.cluster.relay.LinkEvent.Opened;
import dev.dormouse.cluster.relay.RelayMessage.Open;
import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pekko.actor.ActorRef;
import org.jspecify.annotations.Nullable;

/** The links whose rooms this node runs. Any thread may use it. */
final class RoomLinks {
    private record LinkId(ActorRef gateway, long number) {}

    private final Rooms rooms;
    private final Outbox outbox;
    private final Map<LinkId, RelayedLink> links = new HashMap<>();

    RoomLinks(Rooms rooms, Outbox outbox) {
        this.rooms = rooms;
        this.outbox = outbox;
    }

    synchronized void open(ActorRef from, Open request) {
        LinkId id = new LinkId(from, request.link());
        outbox.toSocket(from, new Opened(id.number));
        if (!links.containsKey(id)) {
            RelayedLink link = new RelayedLink(id, request.patchBytes());
            links.put(id, link);
            link.connection = rooms.connect(request.room(), link);
        }
    }

    synchronized void receive(ActorRef from, LinkEvent event) {
        RelayedLink link = links.get(new LinkId(from, event.link()));
        if (event instanceof Frame frame && (link == null || !link.deliver(frame))) {
            outbox.toSocket(from, Close.lost(frame.link()));
            drop(link, Link.Reason.LOST);
        } else if (event instanceof Close close) {
            drop(link, close.reason());
        }
    }

    synchronized void onNodeGone(ActorRef gateway) {
        for (RelayedLink link : List.copyOf(links.values())) {
            if (link.id.gateway.equals(gateway)) {
                drop(link, Link.Reason.LOST);
            }
        }
    }

    private synchronized void drop(@Nullable RelayedLink link, Link.Reason reason) {
        if (link != null && links.remove(link.id, link) && link.connection != null) {
            link.connection.closed(reason);
        }
    }

    /** The room's end of a link. */
    private final class RelayedLink implements Link {
        final LinkId id;

        /** Still null if the link is refused as it opens. */
        Room.@Nullable Connection connection;

        private final int patchBytes;
        private int nextToSocket;
        private int nextFromSocket;

        RelayedLink(LinkId id, int patchBytes) {
            this.id = id;
            this.patchBytes = patchBytes;
        }

        /** Returns false if a frame before this one was lost. */
        boolean deliver(Frame frame) {
            if (connection == null || frame.sequence() != nextFromSocket++) {
                return false;
            }
            connection.receive(frame.bytes(), Rooms.nowMillis());
            return true;
        }

        @Override
        public void send(byte[] frame) {
            outbox.toSocket(id.gateway, new Frame(id.number, nextToSocket++, frame));
        }

        @Override
        public void close(Reason reason, String detail) {
            outbox.toSocket(id.gateway, new Close(id.number, reason, detail));
            drop(this, reason);
        }

        @Override
        public boolean isReliable() {
            return true;
        }

        @Override
        public int patchBytes() {
            return patchBytes;
        }
    }
}
