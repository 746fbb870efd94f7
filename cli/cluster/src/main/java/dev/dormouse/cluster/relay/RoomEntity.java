package dev.dormouse.cluster.relay;

import dev.dormouse.cli.server.RoomRegistry;
import dev.dormouse.cluster.relay.RelayMessage.Open;
import dev.dormouse.runtime.Link;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.apache.pekko.actor.AbstractActorWithTimers;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.actor.PoisonPill;
import org.apache.pekko.actor.Props;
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
        CHECK_IDLE
    }

    private final RoomRegistry rooms;
    private final RoomLinks links;
    private final ActorRef self = getSelf();

    /** A room's name needs no escaping, so sharding names the actor with it. */
    private final String room = self.path().name();

    private boolean handingOff;

    private RoomEntity(RoomRegistry rooms, RoomLinks links) {
        this.rooms = rooms;
        this.links = links;
    }

    static Props props(RoomRegistry rooms, RoomLinks links) {
        return Props.create(RoomEntity.class, () -> new RoomEntity(rooms, links));
    }

    @Override
    public void preStart() {
        getTimers().startTimerWithFixedDelay(Signal.CHECK_IDLE, Signal.CHECK_IDLE, IDLE_CHECK);
    }

    @Override
    public Receive createReceive() {
        return receiveBuilder()
                .match(Open.class, this::open)
                .matchEquals(Signal.CHECK_IDLE, signal -> stopIfIdle())
                .matchEquals(Signal.HAND_OFF, signal -> handOff())
                .build();
    }

    private void open(Open request) {
        // During a hand-off the socket's node asks again, and reaches the room's next entity.
        if (!handingOff) {
            links.open(getSender(), request);
        }
    }

    private void stopIfIdle() {
        if (!rooms.isOpen(room)) {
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
}
