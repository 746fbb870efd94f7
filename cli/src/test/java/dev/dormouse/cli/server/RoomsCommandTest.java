package dev.dormouse.cli.server;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.Outcome;
import dev.dormouse.cli.server.store.DataFolder;
import dev.dormouse.cli.server.store.Storage;
import dev.dormouse.runtime.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code dormouse rooms}, on a folder that a server has written. */
class RoomsCommandTest {
    @TempDir
    Path folder;

    private Path data;

    @BeforeEach
    void playTwoRooms() {
        data = folder.resolve("data");
        try (TestServer server = serve(TestServer.VAULT, data)) {
            server.join("attic", "Ann").pick("Take a coin");
            server.join("cellar", "Bo");
        }
    }

    private static TestServer serve(Path story, Path rooms) {
        return new TestServer(story, rooms, ServerLimits.WITH_DATA);
    }

    private Outcome rooms(Object... arguments) {
        return Outcome.of(
                "",
                Stream.of(Stream.of("rooms"), Stream.of(arguments), Stream.of("--data", data))
                        .flatMap(part -> part)
                        .toArray());
    }

    private static void assertCoins(int coins, Path rooms, String room) {
        try (TestServer server = serve(TestServer.VAULT, rooms)) {
            TestPlayer player = server.join(room, "Cy");
            player.await(() -> player.room.client().get("coins").isPresent());
            assertEquals(Optional.of(Value.of(coins)), player.room.client().get("coins"));
        }
    }

    private static void assertFails(int status, String message, Outcome outcome) {
        assertEquals(status, outcome.status(), outcome.toString());
        assertTrue((outcome.out() + outcome.err()).contains(message), outcome.toString());
    }

    @Test
    void renamedVariableIsForeseenAndComesBackAfterARollback() throws IOException {
        Path renamed = Files.writeString(
                folder.resolve("vault.ink"), Files.readString(TestServer.VAULT).replaceAll("\\bcoins\\b", "gold"));
        byte[] before = Files.readAllBytes(data.resolve("room-attic.journal"));
        assertEquals(new Outcome(0, "attic: ok\ncellar: ok\n", ""), rooms("check", "--story", TestServer.VAULT));
        assertFails(1, "`coins`", rooms("check", "attic", "--story", renamed));
        assertArrayEquals(before, Files.readAllBytes(data.resolve("room-attic.journal")));

        try (TestServer server = serve(renamed, data)) {
            server.join("attic", "Bo").awaitValue("gold", Value.of(0));
            assertTrue(server.log().contains("kept as backup 1"), server.log());
        }
        assertCoins(0, data, "attic");

        assertEquals(
                new Outcome(0, "attic: restored; what it held is now backup 3\n", ""),
                rooms("restore", "attic", "--backup", 1));
        assertCoins(1, data, "attic");
        assertTrue(rooms("list", "--json")
                .out()
                .matches("\\{\"room\":\"attic\".*\"number\":3.*\n\\{\"room\":\"cellar\".*\"backups\":\\[]}\n"));
    }

    @Test
    void backupOfARunningServerStandsAloneAndRepairsDamage() throws IOException {
        Path backup = folder.resolve("backups/monday");
        try (TestServer server = serve(TestServer.VAULT, data)) {
            server.join("attic", "Bo").pick("Take a coin");
            assertEquals(new Outcome(0, "attic: copied\ncellar: copied\n", ""), rooms("backup", "--to", backup));
            assertFails(2, "another server is using it", rooms("delete", "attic"));
        }
        assertFails(2, "already holds rooms", rooms("backup", "--to", backup));
        assertEquals(new Outcome(0, "attic: ok\ncellar: ok\n", ""), Outcome.of("", "rooms", "check", "--data", backup));

        Files.writeString(data.resolve("room-attic.journal"), "nonsense");
        assertFails(1, "it is not a room's file\ncellar: ok", rooms("check"));
        assertFails(1, "--force", rooms("restore", "attic", "--from", backup));
        assertEquals(0, rooms("restore", "attic", "--from", backup, "--force").status());
        assertCoins(2, data, "attic");
    }

    @Test
    void copyNeverOverwritesAndDeleteLeavesNothing() throws IOException {
        assertEquals(new Outcome(0, "attic: copied as loft\n", ""), rooms("copy", "Attic", "--as", "loft"));
        assertFails(2, "C0522", rooms("copy", "cellar", "--as", "loft"));
        assertFails(2, "cannot be a room", rooms("copy", "cellar", "--as", "../loft"));
        assertFails(2, "no room named `barn`", rooms("delete", "loft", "barn"));
        assertFails(2, "has no backup 7", rooms("restore", "loft", "--backup", 7));
        assertCoins(1, data, "loft");
        assertTrue(rooms("list").out().matches("room +bytes +last played +backups\nattic .*\ncellar .*\nloft .*\n"));

        assertEquals(0, rooms("delete", "attic", "cellar", "loft").status());
        try (Stream<Path> files = Files.list(data)) {
            assertEquals(List.of(data.resolve("lock")), files.toList());
        }
    }

    @Test
    void roomOfTheFirstReleaseIsCheckedAndCopiedWhole() throws IOException {
        data = TestServer.ROOT.resolve("cli/src/test/resources/release/version-1/room");
        Path copy = folder.resolve("copy");
        assertEquals(new Outcome(0, "inn: ok\n", ""), rooms("check"));
        assertEquals(0, rooms("copy", "--to-data", copy).status());

        try (Storage original = DataFolder.forReading(data);
                Storage copied = DataFolder.forReading(copy)) {
            var before = original.read("inn").orElseThrow();
            var after = copied.read("inn").orElseThrow();
            assertArrayEquals(before.story().bytes(), after.story().bytes());
            assertArrayEquals(before.snapshot(), after.snapshot());
            assertArrayEquals(
                    before.tickRecords().toArray(), after.tickRecords().toArray());
        }
    }
}
