package dev.dormouse.cluster.relay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.cluster.Eventually;
import dev.dormouse.cluster.relay.RelayMessage.Close;
import dev.dormouse.cluster.relay.RelayMessage.Frame;
import dev.dormouse.cluster.relay.RelayMessage.Frames;
import dev.dormouse.cluster.relay.RelayMessage.Open;
import dev.dormouse.cluster.relay.RelayMessage.Opened;
import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.testkit.javadsl.TestKit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** A gateway whose messages are lost, repeated and answered twice. The test plays the rooms. */
class GatewayTest implements Link {
    private static final ActorSystem SYSTEM = ActorSystem.create();

    private final List<String> socket = new CopyOnWriteArrayList<>();
    private final TestKit region = new TestKit(SYSTEM);
    private final TestKit room = new TestKit(SYSTEM);
    private final ActorRef gateway = SYSTEM.actorOf(Gateway.props(region.getRef()));
    private final Room.Connection client = Gateway.connect(gateway, "attic", this);
    private final long link =
            region.expectMsgClass(Eventually.PATIENCE, Open.class).link();

    @AfterAll
    static void stopSystem() {
        TestKit.shutdownActorSystem(SYSTEM);
    }

    @Test
    void asksAgainAndKeepsFramesUntilTheRoomAnswers() {
        client.receive("hello".getBytes(UTF_8), 0);
        region.expectMsg(Eventually.PATIENCE, new Open("attic", link, patchBytes()));
        gateway.tell(new Opened(link), room.getRef());
        client.receive("update".getBytes(UTF_8), 0);
        client.closed(Reason.LEFT);
        assertEquals("0 hello", nextFrame());
        assertEquals("1 update", nextFrame());
        room.expectMsg(Eventually.PATIENCE, new Close(link, Reason.LEFT, ""));
    }

    @Test
    void aLostFrameClosesBothEnds() {
        gateway.tell(new Opened(link), room.getRef());
        gateway.tell(new Frames(List.of(frame(0, "a"), frame(1, "b"), frame(3, "d"))), room.getRef());
        room.expectMsg(Eventually.PATIENCE, Close.lost(link));
        assertSocket("a", "b", "LOST");
    }

    @Test
    void onlyTheFirstRoomToAnswerIsHeard() {
        TestKit stale = new TestKit(SYSTEM);
        gateway.tell(new Opened(link), room.getRef());
        gateway.tell(new Opened(link), stale.getRef());
        gateway.tell(new Frames(List.of(frame(0, "stale"))), stale.getRef());
        gateway.tell(Close.lost(link), stale.getRef());
        stale.expectMsg(Eventually.PATIENCE, Close.lost(link));
        gateway.tell(new Frames(List.of(frame(0, "a"))), room.getRef());
        gateway.tell(new Close(link, Reason.ROOM_FULL, "full"), room.getRef());
        assertSocket("a", "ROOM_FULL");
    }

    @Test
    void aRoomThatEndsClosesItsSockets() {
        gateway.tell(new Opened(link), room.getRef());
        SYSTEM.stop(room.getRef());
        assertSocket("LOST");
    }

    @Test
    void aGatewayThatStopsClosesItsSockets() {
        SYSTEM.stop(gateway);
        assertSocket("SHUTTING_DOWN");
    }

    private Frame frame(int sequence, String text) {
        return new Frame(link, sequence, text.getBytes(UTF_8));
    }

    private String nextFrame() {
        Frame frame =
                room.expectMsgClass(Eventually.PATIENCE, Frames.class).frames().get(0);
        return frame.sequence() + " " + new String(frame.bytes(), UTF_8);
    }

    private void assertSocket(String... events) {
        Eventually.holds(() -> socket.size() >= events.length, socket::toString);
        assertEquals(List.of(events), socket);
    }

    @Override
    public void send(byte[] frame) {
        socket.add(new String(frame, UTF_8));
    }

    @Override
    public void close(Reason reason, String detail) {
        socket.add(reason.name());
    }
}
