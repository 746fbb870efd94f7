package dev.dormouse.cli.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.console.CommandFailure;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A server in its own process, short of descriptors, memory or cores. */
class OverloadTest {
    /** Quiet until someone picks "Work". */
    static final String BUSY = """
            - (again)
            + [Wait] -> again
            + [Work]
            - (more)
            ~ SPAWN(-> worker)
            {more < 2000: -> more}
            -> again
            == worker
            ~ temp left = 0
            - (round)
            ~ left = 50000
            - (step)
            ~ left--
            {left > 0: -> step}
            ~ SLEEP_FOR(0)
            -> round
            """;

    @TempDir
    Path folder;

    private ServerProcess serve(String story, List<String> javaOptions, String... flags) throws IOException {
        List<Object> arguments =
                new ArrayList<>(List.of(Files.writeString(folder.resolve("story.ink"), story), "--port", 0));
        arguments.addAll(List.of(flags));
        return new ServerProcess(List.of(), javaOptions, folder.resolve("log"), arguments.toArray());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void idleSocketsBeyondTheFileLimitAreRefusedAndPlayGoesOn() throws Exception {
        List<String> limited = List.of("sh", "-c", "ulimit -n 400 && exec \"$@\"", "sh");
        List<Socket> idle = new ArrayList<>();
        try (ServerProcess server = new ServerProcess(
                        limited,
                        List.of(),
                        folder.resolve("log"),
                        TestServer.VAULT,
                        "--port",
                        0,
                        "--data",
                        folder.resolve("data"));
                TestPlayer ann = new TestPlayer(server.url + "attic", "Ann")) {
            for (int socket = 0; socket < 420; socket++) {
                idle.add(new Socket(InetAddress.getLoopbackAddress(), server.port()));
            }
            Await.text(server::log, "refused 127.0.0.1: the server is full");
            ann.pick("Take a coin");
            for (Socket socket : idle) {
                socket.close();
            }
            Await.until(() -> canJoin(server.url + "cellar"), server::log);

            assertEquals(1, ann.welcomes.size());
            assertFalse(server.log().contains("Too many open files"), server.log());
            assertEquals(0, server.terminate());
        }
    }

    private static boolean canJoin(String url) {
        try {
            new TestPlayer(url, "Bo").close();
            return true;
        } catch (CommandFailure refused) {
            return false;
        }
    }

    private static final String BIG =
            "== function big(n)\n{n == 0:\n~ return \"x\"\n}\n~ temp half = big(n - 1)\n~ return half + half\n";

    /** Each room holds 1.3 MB of text. */
    private static final String HEAVY = IntStream.range(0, 10)
                    .mapToObj(n -> "VAR text" + n + " = \"\"\n~ text" + n + " = \"" + n + "\" + big(17)\n")
                    .map(line -> "#@secret\n" + line)
                    .collect(Collectors.joining())
            + "- (again)\n+ [Wait] -> again\n" + BIG;

    @Test
    void roomsAreAdmittedByMemoryAndAnEmptyOneMakesSpace() throws Exception {
        List<TestPlayer> players = new ArrayList<>();
        try (ServerProcess server = serve(HEAVY, List.of("-Xmx32m"))) {
            CommandFailure refusal = assertThrows(CommandFailure.class, () -> {
                for (int room = 0; room < 40; room++) {
                    players.add(new TestPlayer(server.url + room, "Ann"));
                    players.forEach(player -> player.room.pump(0));
                }
            });
            assertTrue(refusal.getMessage().contains(HeapGuard.FULL), refusal.getMessage() + server.log());
            players.get(0).pick("Wait");

            players.subList(1, players.size()).forEach(TestPlayer::close);
            Await.until(() -> canJoin(server.url + "new"), server::log);
            players.get(0).pick("Wait");
            assertFalse(server.log().contains("failed"), server.log());
        }
    }

    @Test
    void roomThatOutgrowsTheHeapIsDroppedAndOthersPlayOn() throws Exception {
        String story = """
                - (again)
                + [Wait] -> again
                + [Grow]
                ~ SPAWN_WITH(-> hoard, 0)
                ~ SPAWN_WITH(-> hoard, 0)
                ~ SPAWN_WITH(-> hoard, 0)
                -> again
                == hoard(n)
                ~ temp text = "{n}" + big(17)
                ~ SLEEP_FOR(0.01)
                ~ SPAWN_WITH(-> hoard, n + 1)
                ~ SLEEP_FOR(1000)
                {text} -> DONE
                """;
        try (ServerProcess server = serve(story + BIG, List.of("-Xmx32m"), "--max-room-size", "512");
                TestPlayer ann = new TestPlayer(server.url + "quiet", "Ann")) {
            TestPlayer bo = new TestPlayer(server.url + "growing", "Bo");
            // The room may be dropped before it answers.
            bo.startPick("Grow");
            Await.until(
                    () -> {
                        ann.room.pump(0);
                        return server.log().contains("failed") || server.log().contains("fault");
                    },
                    server::log);
            ann.pick("Wait");

            assertTrue(server.log().contains("[growing] failed: the server is full"), server.log());
            assertEquals(1, ann.welcomes.size());
        }
    }

    /** A tick of a busy room takes minutes, so a pick can be answered only if it overtakes them. */
    @Test
    void quietRoomPlaysWhileMoreRoomsAreBusyThanThereAreThreads() throws Exception {
        try (ServerProcess server =
                serve(BUSY, List.of("-XX:ActiveProcessorCount=2"), "--max-tick-steps", "1000000000000")) {
            List<TestPlayer> busy = IntStream.range(0, 17)
                    .mapToObj(room -> new TestPlayer(server.url + "busy" + room, "Bo"))
                    .toList();
            TestPlayer ann = new TestPlayer(server.url + "quiet", "Ann");
            for (TestPlayer player : busy) {
                player.startPick("Work");
            }
            for (int pick = 0; pick < 5; pick++) {
                ann.pick("Wait");
            }
            ann.await(() -> server.log().contains("] busy: its ticks take over 10 ms"));
            ann.pick("Wait");

            assertFalse(server.log().contains("[quiet] busy"), server.log());
            assertFalse(server.log().contains("failed") || server.log().contains("fault"), server.log());
        }
    }
}
