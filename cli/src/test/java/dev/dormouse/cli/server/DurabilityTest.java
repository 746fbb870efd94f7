package dev.dormouse.cli.server;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.Outcome;
import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code serve --data}. */
class DurabilityTest {
    private static final String COIN = "Take a coin";
    private static final String ATTIC = "room-attic.journal";

    @TempDir
    Path folder;

    private TestServer server() {
        return new TestServer(TestServer.VAULT, folder.resolve("data"), ServerLimits.WITH_DATA);
    }

    private ServerProcess process(int port) throws IOException {
        return new ServerProcess(
                folder.resolve("log"), TestServer.VAULT, "--port", port, "--data", folder.resolve("data"));
    }

    private static List<String> coins(int last) {
        return IntStream.rangeClosed(1, last).mapToObj(n -> "Coin " + n + ".").toList();
    }

    @Test
    void killLosesNoAcknowledgedPickAndAppliesNoneTwice() throws Exception {
        ServerProcess server = process(0);
        try (TestPlayer ann = new TestPlayer(server.url + "attic", "Ann");
                TestPlayer bo = new TestPlayer(server.url + "attic", "Bo")) {
            for (int kill = 1; kill <= 2; kill++) {
                ann.pick(COIN);
                // Bo's pick is stored, since Ann has seen it, but Bo reads nothing until the server is dead.
                bo.startPick(COIN);
                ann.awaitValue("coins", Value.of(3 * kill - 1));
                // This one may or may not have been stored.
                ann.startPick(COIN);
                server.close();

                server = process(server.port());
                int round = kill;
                ann.await(() -> ann.verdicts.size() == 2 * round && ann.welcomes.size() > round);
                bo.await(() -> bo.verdicts.size() == round && bo.welcomes.size() > round);
            }
            bo.awaitValue("coins", Value.of(6));
            assertEquals(0, server.terminate());

            server = process(server.port());
            ann.pick(COIN);
            ann.awaitValue("coins", Value.of(7));
            assertEquals(coins(5), ann.lines.subList(2, ann.lines.size()));
            assertEquals(coins(2), bo.lines.subList(2, bo.lines.size()));
            assertEquals(Collections.nCopies(5, true), ann.verdicts);
            assertTrue(ann.welcomes.stream().skip(1).allMatch(RoomClient.Welcome::resumed));
            assertTrue(server.log().contains("[attic] leave: Ann (shutting down)"), server.log());
        } finally {
            server.close();
        }
    }

    /** The file as a crash would leave it: with two picks that no snapshot holds. */
    private byte[] journalOfTwoPicks() throws IOException {
        try (TestServer server = server()) {
            TestPlayer ann = server.join("attic", "Ann");
            ann.pick(COIN);
            ann.pick(COIN);
            return Files.readAllBytes(folder.resolve("data").resolve(ATTIC));
        }
    }

    private Path writeJournal(byte[] journal) throws IOException {
        return Files.write(Files.createDirectories(folder.resolve("data")).resolve(ATTIC), journal);
    }

    @Test
    void tornLastRecordIsDropped() throws IOException {
        byte[] journal = journalOfTwoPicks();
        writeJournal(Arrays.copyOf(journal, journal.length - 3));
        try (TestServer server = server()) {
            server.join("attic", "Bo").awaitValue("coins", Value.of(1));
            assertTrue(server.log().contains("of a record that a crash cut short"), server.log());
        }
    }

    @Test
    void otherDamageIsReportedAndLeftAloneWhileOtherRoomsPlay() throws IOException {
        byte[] journal = journalOfTwoPicks();
        journal[journal.length - 25] ^= 1;
        Path file = writeJournal(journal);
        try (TestServer server = server()) {
            CommandFailure refusal = assertThrows(CommandFailure.class, () -> server.join("attic", "Bo"));
            server.join("cellar", "Cy").pick(COIN);

            assertTrue(refusal.getMessage().contains("the server cannot run this room"), refusal.getMessage());
            assertTrue(server.log().contains(file + "`, which is left as it is: the record at byte "), server.log());
        }
        assertArrayEquals(journal, Files.readAllBytes(file));
    }

    @Test
    void crashAndAnEditTogetherLoseNothing() throws IOException {
        writeJournal(journalOfTwoPicks());
        String edited = Files.readString(TestServer.VAULT)
                .replace("+ [Take a coin]", "+ [Yawn]\n+ [Take a coin]")
                .replace("coins++\n  ~ own", "coins += 10\n  ~ own");
        Path story = Files.writeString(folder.resolve("vault.ink"), edited);
        try (TestServer server = new TestServer(story, folder.resolve("data"), ServerLimits.WITH_DATA)) {
            TestPlayer bo = server.join("attic", "Bo");
            bo.pick(COIN);
            bo.awaitValue("coins", Value.of(12));
        }
    }

    @Test
    void pickThatCannotBeStoredIsNeverAcknowledged() throws IOException {
        try (TestServer server = server()) {
            TestPlayer ann = server.join("attic", "Ann");
            server.stop();
            ann.await(() -> !ann.room.client().isConnected());
            ann.startPick(COIN);
            Files.createDirectory(folder.resolve("data").resolve(ATTIC + ".draft"));
            server.start(TestServer.VAULT);

            assertThrows(CommandFailure.class, () -> ann.await(() -> !ann.verdicts.isEmpty()));
            assertEquals(1, ann.welcomes.size());
            assertTrue(server.log().contains("[attic] failed: cannot write `"), server.log());
        }
    }

    @Test
    void idleRoomUnloadsAndComesBackAsItWas() throws IOException {
        Path data = folder.resolve("data");
        try (TestServer server =
                new TestServer(TestServer.VAULT, data, new ServerLimits(5, 5, Duration.ofMillis(100)))) {
            new RawSocket(server.port(), "unvisited").close();
            TestPlayer ann = server.join("attic", "Ann");
            ann.pick(COIN);
            ann.close();
            Await.text(() -> server.get("health").body(), "\"rooms\":0");

            server.join("attic", "Bo").awaitValue("coins", Value.of(1));
            assertFalse(Files.exists(data.resolve("room-unvisited.journal")));
        }
    }

    @Test
    void folderServesOneServerAtATime() {
        try (TestServer server = server()) {
            Outcome second = Outcome.of("", "serve", TestServer.VAULT, "--port", 0, "--data", folder.resolve("data"));

            assertEquals(2, second.status());
            assertTrue(second.err().contains("another server is using it"), second.err());
            server.join("attic", "Ann").pick(COIN);
        }
    }
}
