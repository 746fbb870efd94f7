package dev.dormouse.cluster.relay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.server.Rooms;
import dev.dormouse.cluster.Eventually;
import dev.dormouse.cluster.relay.LinkEvent.Close;
import dev.dormouse.cluster.relay.LinkEvent.Frame;
import dev.dormouse.cluster.relay.LinkEvent.Opened;
import dev.dormouse.cluster.relay.RelayMessage.Batch;
import dev.dormouse.cluster.relay.RelayMessage.Open;
import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.testkit.javadsl.TestKit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A node whose messages are lost, repeated and answered twice. The test plays its socket, its rooms and its peers. */
class GatewayTest implements Link, Rooms {
    private static final ActorSystem SYSTEM = ActorSystem.create();

    private final List<String> socket = new CopyOnWriteArrayList<>();
    private final List<String> room = new CopyOnWriteArrayList<>();
    private final List<Link> roomEnds = new CopyOnWriteArrayList<>();
    private final TestKit region = new TestKit(SYSTEM);
    private final TestKit peer = new TestKit(SYSTEM);
    private final Outbox outbox = new Outbox();
    private final SocketLinks sockets = new SocketLinks(region.getRef(), outbox);
    private final RoomLinks rooms = new RoomLinks(this, outbox);
    private final ActorRef gateway = SYSTEM.actorOf(Gateway.props(sockets, rooms, outbox));
    private Room.Connection client;
    private long link;

    @BeforeEach
    void connectASocket() {
        outbox.setSender(gateway);
        client = sockets.connect("attic", this);
        link = region.expectMsgClass(Eventually.PATIENCE, Open.class).link();
    }

    @AfterAll
    static void stopSystem() {
        TestKit.shutdownActorSystem(SYSTEM);
    }

    @Test
    void asksAgainAndKeepsFramesUntilTheRoomAnswers() {
        client.receive("hello".getBytes(UTF_8), 0);
        region.expectMsg(Eventually.PATIENCE, new Open("attic", link, patchBytes()));
        toSocket(peer, new Opened(link));
        expect(peer, Batch::toRooms, "0 hello");
        client.receive("update".getBytes(UTF_8), 0);
        client.closed(Reason.LEFT);
        expect(peer, Batch::toRooms, "1 update", "LEFT");
    }

    @Test
    void aLostPatchClosesBothEnds() {
        toSocket(peer, new Opened(link), frame(0, "a"), frame(1, "b"), frame(3, "d"));
        expect(peer, Batch::toRooms, "LOST");
        assertSeen(socket, "a", "b", "LOST");
    }

    @Test
    void onlyTheFirstNodeToAnswerIsHeard() {
        TestKit stale = new TestKit(SYSTEM);
        toSocket(peer, new Opened(link));
        toSocket(stale, new Opened(link), frame(0, "stale"), Close.lost(link));
        expect(stale, Batch::toRooms, "LOST", "LOST");
        toSocket(peer, new Opened(link), frame(0, "a"), new Close(link, Reason.ROOM_FULL, "full"));
        assertSeen(socket, "a", "ROOM_FULL");
    }

    @Test
    void aNodeThatEndsLosesItsLinksOfBothKinds() {
        rooms.open(peer.getRef(), new Open("cellar", link, 100));
        toSocket(peer, new Opened(link));
        SYSTEM.stop(peer.getRef());
        assertSeen(socket, "LOST");
        assertSeen(room, "cellar", "LOST");
    }

    @Test
    void aGatewayThatStopsClosesItsSocketsAndRefusesMore() {
        SYSTEM.stop(gateway);
        assertSeen(socket, "SHUTTING_DOWN");
        sockets.connect("attic", this);
        assertSeen(socket, "SHUTTING_DOWN", "SHUTTING_DOWN");
    }

    @Test
    void aRepeatedRequestOpensOneLinkAndALostFrameClosesIt() {
        rooms.open(peer.getRef(), new Open("cellar", link, 100));
        rooms.open(peer.getRef(), new Open("cellar", link, 100));
        gateway.tell(new Batch(List.of(frame(0, "a"), frame(2, "c"), frame(3, "d")), List.of()), peer.getRef());
        expect(peer, Batch::toSockets, "opened", "opened", "LOST", "LOST");
        assertSeen(room, "cellar", "a", "LOST");
    }

    @Test
    void aRefusalReachesTheSocket() {
        rooms.open(peer.getRef(), new Open("full", link, 100));
        expect(peer, Batch::toSockets, "opened", "SERVER_FULL");
    }

    @Test
    void manyRoomsFramesShareMessagesThatPekkoCanCarry() {
        int count = 100;
        String patch = "x".repeat(patchBytes());
        // The outbox cannot be flushed while its lock is held.
        synchronized (outbox) {
            IntStream.range(0, count).forEach(i -> rooms.open(peer.getRef(), new Open("room" + i, i, patchBytes())));
            roomEnds.forEach(end -> end.send(patch.getBytes(UTF_8)));
        }
        int messages = 0;
        for (int events = 0; events < 2 * count; messages++) {
            Batch batch = peer.expectMsgClass(Eventually.PATIENCE, Batch.class);
            assertTrue(new RelaySerializer().toBinary(batch).length < 128 << 10);
            events += batch.toSockets().size();
        }
        assertEquals(7, messages);
    }

    private Frame frame(int sequence, String text) {
        return new Frame(link, sequence, text.getBytes(UTF_8));
    }

    private void toSocket(TestKit from, LinkEvent... events) {
        gateway.tell(new Batch(List.of(), List.of(events)), from.getRef());
    }

    private static void expect(TestKit node, Function<Batch, List<LinkEvent>> direction, String... expected) {
        List<String> seen = new ArrayList<>();
        while (seen.size() < expected.length) {
            direction
                    .apply(node.expectMsgClass(Eventually.PATIENCE, Batch.class))
                    .forEach(event -> seen.add(describe(event)));
        }
        assertEquals(List.of(expected), seen);
    }

    private static String describe(LinkEvent event) {
        if (event instanceof Frame frame) {
            return frame.sequence() + " " + new String(frame.bytes(), UTF_8);
        }
        return event instanceof Close close ? close.reason().name() : "opened";
    }

    private static void assertSeen(List<String> seen, String... expected) {
        Eventually.holds(() -> seen.size() >= expected.length, seen::toString);
        assertEquals(List.of(expected), seen);
    }

    @Override
    public void send(byte[] frame) {
        socket.add(new String(frame, UTF_8));
    }

    @Override
    public void close(Reason reason, String detail) {
        socket.add(reason.name());
    }

    @Override
    public int patchBytes() {
        return 4_096;
    }

    @Override
    public Room.Connection connect(String name, Link end) {
        if (name.equals("full")) {
            return Rooms.refuse(end, Reason.SERVER_FULL, "full");
        }
        room.add(name);
        roomEnds.add(end);
        return new Room.Connection() {
            @Override
            public void receive(byte[] frame, long arrivalMillis) {
                room.add(new String(frame, UTF_8));
            }

            @Override
            public void closed(Reason reason) {
                room.add(reason.name());
            }
        };
    }

    @Override
    public Optional<String> problem() {
        return Optional.empty();
    }

    @Override
    public boolean stop() {
        return true;
    }
}
