package dev.dormouse.cli.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.RoomClock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredRoomTest {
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

    private DataFolder open(String source) {
        return new DataFolder(folder, InkCompiler.compileText(source).program(), program -> program.start(7));
    }

    /** Seats a client, and returns the link that its patches wait in. */
    private static Pipe seat(RoomClient client, Room room) {
        Pipe up = new Pipe();
        Pipe down = new Pipe();
        client.connect(up);
        room.accept(down, 0).receive(up.frames.remove(), 0);
        return down;
    }

    @Test
    void journalStaysBoundedAndWhole() throws IOException {
        try (DataFolder data = open("VAR beats = 0\n- (again)\n~ SLEEP_FOR(0.05)\n~ beats++\n-> again")) {
            RoomStore store = data.storeFor("attic");
            Room room = store.load(QUIET);
            seat(RoomClient.create("Ann", new byte[16], RoomClock.none(() -> 0), new RoomClient.Listener() {}), room);
            int ticks = 60_000;
            for (int tick = 0; tick <= ticks; tick++) {
                Optional<Room.Step> step = room.tick(50L * tick);
                store.keep(room, step.orElseThrow());
                assertTrue(Files.size(folder.resolve("room-attic.journal")) < 270_000);
            }
            store.release();

            assertEquals(ticks, store.load(QUIET).story().get("beats").asInt());
        }
    }
}
