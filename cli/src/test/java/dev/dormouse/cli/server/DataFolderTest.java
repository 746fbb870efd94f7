package dev.dormouse.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.runtime.Room;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a server leaves in its data folder, and what time does to it. */
class DataFolderTest {
    private static final String COIN = "Take a coin";

    @TempDir
    Path folder;

    private Path data() {
        return folder.resolve("data");
    }

    private Path journal(String room) {
        return data().resolve("room-" + room + ".journal");
    }

    private void play(String... rooms) {
        try (TestServer server = new TestServer(TestServer.VAULT, data(), ServerLimits.WITH_DATA)) {
            for (String room : rooms) {
                server.join(room, "Ann").pick(COIN);
            }
        }
    }

    private void age(String room, Duration age) throws IOException {
        Files.setLastModifiedTime(journal(room), FileTime.from(Instant.now().minus(age)));
    }

    private static List<String> names(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString().replaceAll("[0-9a-f]{64}", "HASH"))
                    .sorted()
                    .toList();
        }
    }

    private static String mode(Path file) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
    }

    @Test
    void storyIsStoredOnceAndDraftsAndUnusedStoriesAreDeleted() throws IOException {
        Files.createDirectories(data());
        for (String litter :
                List.of("room-gone.journal.draft", "room-attic.journal.draft", "story-" + "0".repeat(64) + ".dorm")) {
            Files.writeString(data().resolve(litter), "left by a crash");
        }
        play("attic", "cellar");

        assertEquals(List.of("lock", "room-attic.journal", "room-cellar.journal", "story-HASH.dorm"), names(data()));
        assertFalse(new String(Files.readAllBytes(journal("attic")), UTF_8).contains("The guard comes running"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void filesArePrivateUnlessAGroupWasLetIn() throws IOException {
        play("attic", "cellar");
        assertEquals(List.of("rwx------", "rw-------"), List.of(mode(data()), mode(journal("attic"))));

        Files.setPosixFilePermissions(journal("attic"), PosixFilePermissions.fromString("rw-r--r--"));
        Files.setPosixFilePermissions(journal("cellar"), PosixFilePermissions.fromString("rw-r-----"));
        play("attic", "cellar");
        assertEquals(List.of("rw-------", "rw-r-----"), List.of(mode(journal("attic")), mode(journal("cellar"))));
    }

    @Test
    void folderThatCannotBeSyncedStillHoldsRooms() throws Exception {
        Path trace = folder.resolve("trace");
        List<String> refusing = List.of(
                Programs.require("strace"),
                "-f",
                "--seccomp-bpf",
                "-o",
                trace.toString(),
                "-P",
                Files.createDirectories(data()).toString(),
                "-e",
                "trace=fsync",
                "-e",
                "inject=fsync:error=EINVAL");
        try (ServerProcess server = new ServerProcess(
                        refusing, List.of(), folder.resolve("log"), TestServer.VAULT, "--port", 0, "--data", data());
                TestPlayer ann = new TestPlayer(server.url + "attic", "Ann")) {
            ann.pick(COIN);

            assertTrue(Files.readString(trace).contains("INJECTED"));
        }
    }

    @Test
    void saveSurvivesARefusedChmodAndDeletesOnlyAbandonedDrafts() throws Exception {
        Path saves = Files.createDirectories(folder.resolve("saves"));
        Path trace = folder.resolve("trace");
        List<String> command = new ArrayList<>(List.of(
                Programs.require("strace"),
                "-f",
                "--seccomp-bpf",
                "-o",
                trace.toString(),
                "-e",
                "trace=/chmod",
                "-e",
                "inject=/chmod:error=EPERM"));
        command.addAll(ServerProcess.dormouse(List.of()));
        command.addAll(List.of(
                "play",
                Files.writeString(folder.resolve("story.ink"), "* [Go] -> END").toString()));
        Path save = Files.writeString(saves.resolve("slot.json"), "old");
        Files.setPosixFilePermissions(save, PosixFilePermissions.fromString("rw-------"));
        Files.writeString(saves.resolve(".dormouse-dead.tmp"), "left by a kill");
        try (FileChannel live = FileChannel.open(
                Files.writeString(saves.resolve(".dormouse-live.tmp"), "in use"), StandardOpenOption.WRITE)) {
            live.lock();
            Programs.run(new ProcessBuilder(command), ":save " + save + "\n");
        }

        assertTrue(Files.readString(trace).contains("INJECTED"));
        assertTrue(Files.readString(save).contains("dormouseSave"));
        assertEquals("rw-------", mode(save));
        assertEquals(List.of(".dormouse-live.tmp", "slot.json"), names(saves));
    }

    @Test
    void roomsExpireOnlyIfAskedTo() throws IOException {
        play("attic", "cellar");
        age("attic", Duration.ofDays(31));
        age("cellar", Duration.ofDays(29));
        play("hall");
        assertTrue(Files.exists(journal("attic")));

        ServerLimits expiring = new ServerLimits(
                9, 9, Duration.ZERO, Duration.ofDays(30), Room.Settings.DEFAULT, ServerLimits.WITH_DATA.perAddress());
        try (TestServer server = new TestServer(TestServer.VAULT, data(), expiring)) {
            Await.text(server::log, "[attic] expired");
        }
        assertEquals(List.of("lock", "room-cellar.journal", "room-hall.journal", "story-HASH.dorm"), names(data()));
    }

    @Test
    void timeOnDiskCountsTowardsAnAbsenceAndAddsUp() throws IOException {
        Room.Settings oneSeat = new Room.Settings(50, 1, 1_000, 1_000, 1_000_000, 1_000_000);
        ServerLimits limits =
                new ServerLimits(9, 9, Duration.ofHours(1), null, oneSeat, ServerLimits.WITH_DATA.perAddress());
        try (TestServer server = new TestServer(TestServer.VAULT, data(), limits);
                RawSocket tab = new RawSocket(server.port(), "attic")) {
            tab.sendHello();
            tab.await(RawSocket.BINARY);
            server.stop();

            age("attic", Duration.ofMinutes(3));
            server.start(TestServer.VAULT);
            CommandFailure tooSoon = assertThrows(CommandFailure.class, () -> server.join("attic", "Bo"));
            assertTrue(tooSoon.getMessage().contains("the room is full"), tooSoon.getMessage());
            server.stop();

            age("attic", Duration.ofMinutes(3));
            server.start(TestServer.VAULT);
            server.join("attic", "Bo").pick(COIN);
        }
    }
}
