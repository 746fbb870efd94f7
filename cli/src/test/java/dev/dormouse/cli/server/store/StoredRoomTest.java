package dev.dormouse.cli.server.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.RoomClock;
import dev.dormouse.runtime.RoomEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredRoomTest {
    private static final String ATTIC = "room-attic.journal";
    private static final Room.Listener QUIET = new Room.Listener() {};

    private record Pipe(Queue<byte[]> frames) implements Link {
        Pipe() {
            this(new ArrayDeque<>());
        }

        @Override
        public void send(byte[] frame) {
            frames.add(frame);
        }

        @Override
        public void close(Reason reason, String detail) {}
    }

    @TempDir
    Path folder;

    private static RoomStore attic(Storage storage, String source) {
        return new StoredRoom(
                storage,
                "attic",
                new RoomLoader(
                        InkCompiler.compileText(source).program(), program -> program.start(7), Room.Settings.DEFAULT));
    }

    /** Ann, with a token of zeros, at the other end of a pair of pipes. */
    private static final class TestClient implements RoomClient.Listener {
        final List<String> lines = new ArrayList<>();
        final RoomClient client =
                RoomClient.create("Ann", new byte[RoomClient.TOKEN_BYTES], RoomClock.none(() -> 0), this);

        private final Pipe up = new Pipe();
        private final Pipe down = new Pipe();
        private final Room room;
        private final Room.Connection connection;

        TestClient(Room room) {
            this.room = room;
            this.connection = room.accept(down, 0);
            client.connect(up);
        }

        Room.Step tick(long nowMillis) {
            while (!up.frames.isEmpty()) {
                connection.receive(up.frames.remove(), nowMillis);
            }
            return room.tick(nowMillis).orElseThrow();
        }

        void receivePatch(long nowMillis) {
            room.flush(nowMillis);
            client.receive(down.frames.remove());
        }

        @Override
        public void onEvent(RoomEvent event) {
            if (event instanceof RoomEvent.Said line) {
                lines.add(line.text());
            }
        }
    }

    @Test
    void backingUpTheSameDataAgainKeepsTheOlderBackups() throws IOException {
        try (DataFolder data = DataFolder.forWriting(folder)) {
            RoomStore first = attic(data, "VAR gold = 1\nHello.");
            first.writeSnapshot(first.load(QUIET));
            first.release();
            RoomData original = data.read("attic").orElseThrow();
            for (int visit = 0; visit < 3; visit++) {
                RoomStore edited = attic(data, "VAR gold = 1\nVAR coins = 1\nHello.");
                edited.writeSnapshot(edited.load(QUIET));
                edited.release();
                // As if the snapshot had failed.
                try (Storage.Writer writer = data.open("attic")) {
                    writer.replace(original);
                }
            }
            assertEquals(1, data.backups("attic").size());
        }
    }

    @Test
    void roomStoredByVersion1CarriesOn() throws IOException {
        Path fixture = Path.of(
                System.getProperty("dormouse.root"), "cli/src/test/resources/dev/dormouse/cli/server/store/version-1");
        Files.copy(fixture.resolve(ATTIC), folder.resolve(ATTIC));
        try (DataFolder data = DataFolder.forWriting(folder)) {
            Room room =
                    attic(data, Files.readString(fixture.resolve("story.ink"))).load(QUIET);
            TestClient ann = new TestClient(room);
            ann.tick(0);
            ann.receivePatch(0);
            ann.client.pick(ann.client.prompt().choices().get(0));
            ann.tick(50);
            ann.receivePatch(50);

            assertEquals(List.of("Ann has 1.", "Ann has 2.", "Ann has 3.", "The alarm rings."), ann.lines);
            assertEquals(2_050, room.story().now().toMillis());
        }
    }

    @Test
    void snapshotIsDueByWorkThoughTheRecordsAreSmall() throws IOException {
        try (DataFolder data = DataFolder.forWriting(folder)) {
            RoomStore store = attic(data, "VAR beats = 0\n- (again)\n~ SLEEP_FOR(0.05)\n~ beats++\n-> again");
            Room room = store.load(QUIET);
            TestClient ann = new TestClient(room);
            List<Integer> records = new ArrayList<>();
            for (int tick = 0; tick < 8; tick++) {
                store.append(room, ann.tick(50L * tick), StoredRoom.MAX_REPLAY_NANOS / 3);
                records.add(data.read("attic").orElseThrow().tickRecords().size());
            }

            assertEquals(List.of(0, 1, 2, 3, 0, 1, 2, 3), records);
        }
    }

    @Test
    void journalStaysBoundedAndWhole() throws IOException {
        try (DataFolder data = DataFolder.forWriting(folder)) {
            RoomStore store = attic(data, "VAR beats = 0\n- (again)\n~ SLEEP_FOR(0.05)\n~ beats++\n-> again");
            Room room = store.load(QUIET);
            TestClient ann = new TestClient(room);
            int ticks = 60_000;
            for (int tick = 0; tick <= ticks; tick++) {
                store.append(room, ann.tick(50L * tick), 0);
                assertTrue(Files.size(folder.resolve(ATTIC)) < 270_000);
            }
            store.release();

            assertEquals(ticks, store.load(QUIET).story().get("beats").asInt());
        }
    }
}
