package dev.dormouse.cli.server.store;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Link.Reason;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.RoomClock;
import dev.dormouse.runtime.RoomEvent;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A journal that release 0.1.0 left in a crash: a snapshot, then steps with every kind of input and with timers alone.
 * The fixtures are never written again.
 */
class ReleasedJournalTest {
    private static final Path FIXTURES =
            Path.of(System.getProperty("dormouse.root"), "cli/src/test/resources/release/version-1/room");
    private static final String JOURNAL = "room-inn.journal";

    @TempDir
    Path folder;

    /** The added function stands for an edit, or a compiler that writes other code: the steps need the old program. */
    @ParameterizedTest
    @ValueSource(strings = {"", "=== function added ===\n~ return 1\n"})
    void replaysToWhatThePlayersWereToldAndPlaysOn(String edit) throws IOException {
        Files.copy(FIXTURES.resolve(JOURNAL), folder.resolve(JOURNAL));
        Program program = InkCompiler.compileText(Files.readString(FIXTURES.resolve("story.ink")) + edit)
                .program();
        try (DataFolder data = DataFolder.forWriting(folder)) {
            RoomLoader loader = new RoomLoader(program, compiled -> compiled.start(99), Room.Settings.DEFAULT);
            Room room = new StoredRoom(data, "inn", loader).load(new Room.Listener() {});
            List<Player> players = List.of(new Player("Ann", room), new Player("Bo", room));
            exchange(room, players, 0);
            assertEquals(Files.readAllLines(FIXTURES.resolve("told-before-the-crash.txt")), told(players));

            players.forEach(player -> player.pick(0));
            exchange(room, players, 0);
            assertEquals(Files.readAllLines(FIXTURES.resolve("told-after-one-more-pick.txt")), told(players));
        }
    }

    /** That release's {@code NOW()} was a float, and a choice that called through a variable was often not live. */
    @Test
    void replaysDeadlinesAndChoicesAsThatReleaseJudgedThem() throws IOException {
        Path fixtures = FIXTURES.resolveSibling("old-rules");
        Files.copy(fixtures.resolve(JOURNAL), folder.resolve(JOURNAL));
        Program program = InkCompiler.compileText(Files.readString(fixtures.resolve("story.ink")))
                .program();
        try (DataFolder data = DataFolder.forWriting(folder)) {
            RoomLoader loader = new RoomLoader(program, compiled -> compiled.start(99), Room.Settings.DEFAULT);
            Room room = new StoredRoom(data, "inn", loader).load(new Room.Listener() {});
            List<Player> players = List.of(new Player("Ann", room));
            exchange(room, players, 0);
            assertEquals(Files.readAllLines(fixtures.resolve("told-before-the-crash.txt")), told(players));
        }
    }

    static void exchange(Room room, List<Player> players, long nowMillis) {
        players.forEach(player -> player.send(nowMillis));
        room.tick(nowMillis);
        room.flush(nowMillis);
        players.forEach(Player::receive);
    }

    static List<String> told(List<Player> players) {
        return players.stream().flatMap(player -> player.told().stream()).toList();
    }

    private record Pipe(Queue<byte[]> frames) implements Link {
        @Override
        public void send(byte[] frame) {
            frames.add(frame);
        }

        @Override
        public void close(Reason reason, String detail) {}

        @Override
        public int patchBytes() {
            return 1 << 14;
        }
    }

    /** A client whose token is its name. */
    static final class Player implements RoomClient.Listener {
        final RoomClient client;
        final Room.Connection connection;

        private final List<String> events = new ArrayList<>();
        private final Pipe up = new Pipe(new ArrayDeque<>());
        private final Pipe down = new Pipe(new ArrayDeque<>());

        Player(String name, Room room) {
            byte[] token = Arrays.copyOf(name.getBytes(StandardCharsets.UTF_8), RoomClient.TOKEN_BYTES);
            client = RoomClient.create(name, token, RoomClock.none(() -> 0), this);
            connection = room.accept(down, 0);
            client.connect(up);
        }

        @Override
        public void onEvent(RoomEvent event) {
            if (event instanceof RoomEvent.Said said) {
                events.add(said.flow() + ": " + said.text() + " " + said.tags());
            } else if (event instanceof RoomEvent.Picked picked) {
                events.add(picked.flow() + ": " + picked.player() + " picks " + picked.text());
            } else {
                events.add(event.flow() + (event instanceof RoomEvent.Faulted fault ? " " + fault.code() : " ends"));
            }
        }

        void pick(int index) {
            client.pick(client.prompt().choices().get(index));
        }

        void send(long nowMillis) {
            while (!up.frames.isEmpty()) {
                connection.receive(up.frames.remove(), nowMillis);
            }
        }

        void receive() {
            while (!down.frames.isEmpty()) {
                client.receive(down.frames.remove());
            }
        }

        List<String> told() {
            List<String> told = new ArrayList<>(events);
            for (RoomClient.Offer offer : client.prompt().choices()) {
                told.add("choice " + offer.id() + ": " + offer.text() + " " + offer.tags());
            }
            for (RoomClient.Variable variable : client.variables()) {
                told.add(variable.name() + " = " + client.get(variable.name()).orElseThrow());
            }
            client.players()
                    .forEach(player -> told.add(player.name() + (player.connected() ? " is here" : " is away")));
            return told;
        }
    }
}
