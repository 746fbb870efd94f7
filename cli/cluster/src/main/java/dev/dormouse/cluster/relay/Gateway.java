package dev.dormouse.cluster.relay;

import dev.dormouse.cli.server.RoomRegistry;
import dev.dormouse.cluster.relay.RelayMessage.Batch;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.apache.pekko.actor.AbstractActorWithTimers;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.actor.Props;
import org.apache.pekko.actor.Terminated;

/** The actor that receives a node's batches, for its sockets and for its rooms. It stands for the node in a link. */
public final class Gateway extends AbstractActorWithTimers {
    static final Object FLUSH = Signal.FLUSH;

    private static final Duration RETRY_CHECK = Duration.ofMillis(500);

    private enum Signal {
        FLUSH,
        RETRY
    }

    private final SocketLinks sockets;
    private final RoomLinks rooms;
    private final Outbox outbox;

    private Gateway(SocketLinks sockets, RoomLinks rooms, Outbox outbox) {
        this.sockets = sockets;
        this.rooms = rooms;
        this.outbox = outbox;
    }

    /** Starts a node's gateway. {@code startRegion} starts cluster sharding with the entities that it is given. */
    public static SocketLinks start(ActorSystem system, RoomRegistry local, Function<Props, ActorRef> startRegion) {
        Outbox outbox = new Outbox();
        RoomLinks rooms = new RoomLinks(local, outbox);
        SocketLinks sockets = new SocketLinks(startRegion.apply(RoomEntity.props(local, rooms)), outbox);
        outbox.setSender(system.actorOf(props(sockets, rooms, outbox), "gateway"));
        return sockets;
    }

    static Props props(SocketLinks sockets, RoomLinks rooms, Outbox outbox) {
        return Props.create(Gateway.class, () -> new Gateway(sockets, rooms, outbox));
    }

    @Override
    public void preStart() {
        getTimers().startTimerWithFixedDelay(Signal.RETRY, Signal.RETRY, RETRY_CHECK);
    }

    @Override
    public Receive createReceive() {
        return receiveBuilder()
                .match(Batch.class, this::unpack)
                .matchEquals(Signal.FLUSH, signal -> outbox.flush())
                .match(Terminated.class, ended -> {
                    sockets.onNodeGone(ended.getActor());
                    rooms.onNodeGone(ended.getActor());
                })
                .matchEquals(Signal.RETRY, signal -> sockets.retryOpens())
                .build();
    }

    private void unpack(Batch batch) {
        ActorRef from = getContext().watch(getSender());
        for (LinkEvent event : batch.toRooms()) {
            rooms.receive(from, event);
        }
        for (LinkEvent event : batch.toSockets()) {
            sockets.receive(from, event);
        }
    }

    /** The links outlive a restart of this actor, which by default would run {@link #postStop}. */
    @Override
    public void preRestart(Throwable reason, Optional<Object> message) {}

    @Override
    public void postStop() {
        sockets.stop();
        outbox.close();
    }
}
