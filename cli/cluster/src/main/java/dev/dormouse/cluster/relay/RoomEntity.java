package dev.dormouse.cluster.relay;

import dev.dormouse.cli.server.RoomRegistry;
import dev.dormouse.cli.server.Rooms;
import dev.dormouse.cluster.relay.RelayMessage.Close;
import dev.dormouse.cluster.relay.RelayMessage.Frame;
import dev.dormouse.cluster.relay.RelayMessage.Frames;
import dev.dormouse.cluster.relay.RelayMessage.Open;
import dev.dormouse.cluster.relay.RelayMessage.Opened;
import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.pekko.actor.AbstractActorWithTimers;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.actor.PoisonPill;
import org.apache.pekko.actor.Props;
import org.apache.pekko.actor.Terminated;
import org.apache.pekko.cluster.sharding.ShardRegion;

/**
 * The actor that cluster sharding places for one room. The room itself runs in this node's {@link RoomRegistry}, as it
 * would on a lone server, for as long as this actor lives.
 */
public final class RoomEntity extends AbstractActorWithTimers {
    /** Makes an entity store its room and stop, so that the room can move. */
    public static final Object HAND_OFF = Signal.HAND_OFF;

    private static final Duration IDLE_CHECK = Duration.ofSeconds(10);

    private enum Signal {
        HAND_OFF,
        FLUSH,
        CHECK_IDLE
    }

    private record LinkId(ActorRef gateway, long number) {}

    private record RoomClosed(LinkId id, Link.Reason reason) {}

    private static final class Client {
        final Room.Connection connection;
        int nextSequence;

        Client(Room.Connection connection) {
            this.connection = connection;
        }
    }

    private final RoomRegistry rooms;
    private final ActorRef self = getSelf();

    /** A room's name needs no escaping, so sharding names the actor with it. */
    private final String room = self.path().name();

    private final Outbox outbox = new Outbox(self);
    private final Map<LinkId, Client> clients = new HashMap<>();
    private boolean handingOff;

    private RoomEntity(RoomRegistry rooms) {
        this.rooms = rooms;
    }

    public static Props props(RoomRegistry rooms) {
        return Props.create(RoomEntity.class, () -> new RoomEntity(rooms));
    }

    @Override
    public void preStart() {
        getTimers().startTimerWithFixedDelay(Signal.CHECK_IDLE, Signal.CHECK_IDLE, IDLE_CHECK);
    }

    @Override
    public Receive createReceive() {
        return receiveBuilder()
                .matchEquals(Signal.FLUSH, signal -> outbox.flush())
                .match(Frames.class, batch -> batch.frames().forEach(this::deliver))
                .match(Open.class, this::open)
                .match(Close.class, close -> drop(new LinkId(getSender(), close.link()), close.reason()))
                .match(RoomClosed.class, closed -> drop(closed.id, closed.reason))
                .match(Terminated.class, ended -> dropClientsOf(ended.getActor()))
                .matchEquals(Signal.CHECK_IDLE, signal -> stopIfIdle())
                .matchEquals(Signal.HAND_OFF, signal -> handOff())
                .build();
    }

    private void open(Open request) {
        if (handingOff) {
            // The gateway asks again, and reaches the room's next entity.
            return;
        }
        LinkId id = new LinkId(getContext().watch(getSender()), request.link());
        outbox.send(id.gateway, new Opened(id.number));
        if (!clients.containsKey(id)) {
            clients.put(id, new Client(rooms.connect(room, new RelayedLink(id, request.patchBytes()))));
        }
    }

    private void deliver(Frame frame) {
        LinkId id = new LinkId(getSender(), frame.link());
        Client client = clients.get(id);
        if (client != null && frame.sequence() == client.nextSequence++) {
            client.connection.receive(frame.bytes(), Rooms.nowMillis());
        } else {
            outbox.send(id.gateway, Close.lost(id.number));
            drop(id, Link.Reason.LOST);
        }
    }

    private void drop(LinkId id, Link.Reason reason) {
        Client client = clients.remove(id);
        if (client != null) {
            client.connection.closed(reason);
        }
    }

    private void dropClientsOf(ActorRef gateway) {
        for (LinkId id : List.copyOf(clients.keySet())) {
            if (id.gateway.equals(gateway)) {
                drop(id, Link.Reason.LOST);
            }
        }
    }

    private void stopIfIdle() {
        if (clients.isEmpty() && !rooms.isOpen(room)) {
            getContext().getParent().tell(new ShardRegion.Passivate(HAND_OFF), self);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void handOff() {
        handingOff = true;
        release().whenComplete((stored, failure) -> self.tell(PoisonPill.getInstance(), self));
    }

    /** A node that the others have given up on stops its entities without a hand-off. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void postStop() {
        if (!handingOff) {
            release();
        }
    }

    private CompletableFuture<Boolean> release() {
        return rooms.release(room, Link.Reason.SHUTTING_DOWN, "the room is moving to another node");
    }

    /** The room's end of a link. The room's thread calls it. */
    private final class RelayedLink implements Link {
        private final LinkId id;
        private final int patchBytes;
        private int nextSequence;

        RelayedLink(LinkId id, int patchBytes) {
            this.id = id;
            this.patchBytes = patchBytes;
        }

        @Override
        public void send(byte[] frame) {
            if (outbox.add(id.gateway, new Frame(id.number, nextSequence++, frame))) {
                self.tell(Signal.FLUSH, self);
            }
        }

        @Override
        public void close(Reason reason, String detail) {
            outbox.send(id.gateway, new Close(id.number, reason, detail));
            self.tell(new RoomClosed(id, reason), self);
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
