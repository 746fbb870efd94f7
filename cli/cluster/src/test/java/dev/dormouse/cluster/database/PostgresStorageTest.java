package dev.dormouse.cluster.database;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.server.store.CompiledStory;
import dev.dormouse.cli.server.store.RoomData;
import dev.dormouse.cli.server.store.RoomMovedException;
import dev.dormouse.cli.server.store.Storage;
import dev.dormouse.cli.server.store.StorageException;
import dev.dormouse.cluster.TcpProxy;
import dev.dormouse.cluster.TestPostgres;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(TestPostgres.Resolver.class)
class PostgresStorageTest {
    private final List<Storage> opened = new ArrayList<>();
    private TestPostgres postgres;
    private String url;

    @BeforeEach
    void createDatabase(TestPostgres server) throws Exception {
        postgres = server;
        url = server.newDatabase();
    }

    @AfterEach
    void closeStorages() {
        opened.forEach(Storage::close);
    }

    @Test
    void keepsASnapshotAndTheRecordsAfterIt() throws Exception {
        Storage storage = node("story");
        Storage.Writer writer = storage.open("attic");
        assertEquals(Optional.empty(), writer.read());
        assertEquals(List.of(), storage.list());
        writer.replace(data("story", "old", "a", "b"));
        writer.append(bytes("c"), false);
        writer.append(bytes("d"), true);
        assertEquals("story old a b c d", stored());
        assertEquals(
                List.of("attic 7"),
                storage.list().stream()
                        .map(entry -> entry.room() + " " + entry.bytes())
                        .toList());
        writer.append(bytes("e"), false);
        writer.replace(data("story", "new"));
        writer.append(bytes("f"), true);
        assertEquals("story new f", stored());
    }

    @Test
    void aWriterWhoseRoomWasOpenedElsewhereCanWriteNothing() throws Exception {
        Storage.Writer first = node("story").open("attic");
        first.replace(data("story", "first"));
        Storage.Writer second = node("story").open("attic");
        assertThrows(RoomMovedException.class, () -> first.append(bytes("late"), true));
        assertThrows(RoomMovedException.class, () -> first.replace(data("story", "late")));
        assertThrows(RoomMovedException.class, () -> first.backUp(data("story", "late")));
        assertEquals("story first", stored());
        second.replace(data("story", "second"));
        assertThrows(RoomMovedException.class, () -> first.append(bytes("late"), true));
        assertEquals("story second", stored());
        assertEquals(List.of(), tools().backups("attic"));
    }

    @Test
    void aRemovedNodeCanNeitherTakeARoomBackNorRemoveOthers() throws Exception {
        PostgresStorage frozen = node("story");
        PostgresStorage survivor = node("story");
        frozen.lease().reset(1);
        survivor.lease().reset(2);
        frozen.open("attic").replace(data("story", "first"));
        survivor.lease().onRemoved(1);
        Storage.Writer writer = survivor.open("attic");
        frozen.lease().onRemoved(2);
        assertThrows(RoomMovedException.class, () -> frozen.open("attic"));
        assertThrows(RoomMovedException.class, () -> frozen.open("cellar"));
        assertFalse(frozen.lease().renew());
        assertTrue(survivor.lease().renew());
        writer.replace(data("story", "second"));

        frozen.lease().reset(3);
        assertEquals("story second", text(frozen.open("attic").read().orElseThrow()));
    }

    @Test
    void onlyOneOfTwoWritersCreatesARoom() throws Exception {
        Storage.Writer first = node("story").open("attic");
        Storage.Writer second = node("story").open("attic");
        second.replace(data("story", "second"));
        assertThrows(RoomMovedException.class, () -> first.replace(data("story", "first")));
        assertEquals("story second", stored());
    }

    @Test
    void aDeletedRoomIsNotBroughtBackByItsWriter() throws Exception {
        Storage.Writer writer = node("story").open("attic");
        writer.replace(data("story", "first"));
        assertEquals("story first", stored());
        writer.append(bytes("unaffected by a reader"), true);
        assertTrue(tools().delete("attic"));
        assertThrows(RoomMovedException.class, () -> writer.replace(data("story", "again")));
        assertFalse(tools().delete("attic"));
    }

    @Test
    void aCommitWhoseAnswerIsLostTakesEffectOnce() throws Exception {
        try (TcpProxy proxy = new TcpProxy(List.of(postgres.port()))) {
            url = url.replace(":" + postgres.port(), ":" + proxy.port());
            Storage.Writer writer = node("story").open("attic");
            proxy.loseAnswerTo("<created>");
            writer.replace(data("story", "<created>", "a"));
            assertTrue(proxy.hasLostAnswer());
            proxy.loseAnswerTo("dormouse_ticks");
            writer.append(bytes("b"), true);
            assertTrue(proxy.hasLostAnswer());
            proxy.loseAnswerTo("<backup>");
            assertEquals(1, writer.backUp(data("story", "<backup>")));
            assertTrue(proxy.hasLostAnswer());
            writer.append(bytes("c"), true);
            assertEquals("story <created> a b c", stored());
        }
    }

    @Test
    void aWriteWaitsForTheDatabaseUntilTheServerStops() throws Exception {
        Storage storage = node("story");
        Storage.Writer writer = storage.open("attic");
        writer.replace(data("story", "first"));
        storage.checkHealth();
        postgres.crash();
        Future<?> waiting = appendInBackground(writer, "waited");
        assertThrows(TimeoutException.class, () -> waiting.get(500, MILLISECONDS));
        assertTrue(assertThrows(IOException.class, storage::checkHealth)
                .getMessage()
                .startsWith("picks wait for the database: "));
        postgres.start();
        waiting.get(1, MINUTES);
        assertEquals("story first waited", stored());

        postgres.crash();
        Future<?> abandoned = appendInBackground(writer, "abandoned");
        storage.stopWaiting();
        assertInstanceOf(
                IOException.class,
                assertThrows(ExecutionException.class, () -> abandoned.get(1, MINUTES))
                        .getCause());
    }

    @Test
    void commitsWaitForTheDiskWhateverTheDatabasesDefault() throws Exception {
        TestPostgres.execute(
                url, "ALTER DATABASE " + url.replaceAll(".*/|\\?.*", "") + " SET synchronous_commit = off");
        try (Database database = database()) {
            assertEquals(
                    Optional.of("on"),
                    database.once(sql -> sql.first("SHOW synchronous_commit", row -> row.getString(1))));
        }
    }

    @Test
    void anOlderNodeMayNotOpenARoomThatANewerOneHasWritten() throws Exception {
        PostgresStorage older = node("story");
        older.open("attic").replace(data("story", "first"));
        older.open("cellar").replace(data("story", "first"));
        Storage.Writer newer = node("edited").open("attic");
        newer.replace(data("edited", "second"));
        assertFalse(older.pollRefusedNewerRoom());
        assertThrows(RoomMovedException.class, () -> older.open("attic"));
        assertTrue(older.pollRefusedNewerRoom());
        newer.append(bytes("undisturbed"), true);
        older.open("cellar").replace(data("story", "still allowed"));

        tools().open("attic").replace(data("story", "restored"));
        assertThrows(RoomMovedException.class, () -> older.open("attic"));
    }

    @Test
    void keepsTheLatestBackupsAndTheStoriesThatTheyNeed() throws Exception {
        Storage storage = tools();
        Storage.Writer writer = storage.open("attic");
        writer.replace(data("current", "now"));
        for (int number = 1; number <= Storage.BACKUPS_KEPT + 1; number++) {
            assertEquals(number, writer.backUp(data("story" + number, "then", "a")));
        }
        storage.deleteUnusedStories();
        assertEquals(
                IntStream.rangeClosed(2, Storage.BACKUPS_KEPT + 1).boxed().toList(),
                storage.backups("attic").stream().map(Storage.Backup::number).toList());
        assertEquals("story2 then a", text(storage.readBackup("attic", 2)));
        assertThrows(IOException.class, () -> storage.readBackup("attic", 1));
        assertEquals("current now", stored());
        try (Database database = database()) {
            assertEquals(
                    Optional.of(Storage.BACKUPS_KEPT + 1L),
                    database.once(sql -> sql.number("SELECT count(*) FROM dormouse_stories")));
        }
    }

    @Test
    void expiresOnlyARoomThatHasNotBeenWrittenSince() throws Exception {
        Storage storage = tools();
        storage.open("attic").replace(data("story", "first"));
        Instant written = storage.list().get(0).written();
        assertFalse(storage.expire("attic", written));
        assertTrue(storage.expire("attic", written.plusMillis(1)));
        assertEquals(List.of(), storage.list());
    }

    @Test
    void aLoneServerSharesItsDatabaseWithNoOtherServer() {
        Deployment deployment = new Deployment("1.0", "story");
        Storage lone = PostgresStorage.forLoneServer(database(), deployment);
        opened.add(lone);
        assertTrue(assertThrows(StorageException.class, () -> node("story"))
                .getMessage()
                .endsWith("started without --cluster is using it"));
        lone.close();
        node("story");
        assertTrue(assertThrows(StorageException.class, () -> PostgresStorage.forLoneServer(database(), deployment))
                .getMessage()
                .endsWith("start every server with --cluster"));
    }

    private static Future<?> appendInBackground(Storage.Writer writer, String record) {
        FutureTask<Boolean> task = new FutureTask<>(() -> {
            writer.append(bytes(record), true);
            return true;
        });
        new Thread(task).start();
        return task;
    }

    private Database database() {
        return new Database(new DatabaseAddress(url, TestPostgres.PASSWORD));
    }

    private PostgresStorage node(String story) {
        PostgresStorage storage = PostgresStorage.forNode(database(), new Deployment("1.0", story), false);
        opened.add(storage);
        return storage;
    }

    private Storage tools() {
        Storage storage = PostgresStorage.forTools(database());
        opened.add(storage);
        return storage;
    }

    private String stored() throws IOException {
        return text(tools().read("attic").orElseThrow());
    }

    private static String text(RoomData data) throws IOException {
        return String.join(
                " ",
                Stream.concat(Stream.of(data.story().bytes(), data.snapshot()), data.tickRecords().stream())
                        .map(part -> new String(part, UTF_8))
                        .toList());
    }

    private static RoomData data(String story, String snapshot, String... records) {
        return new RoomData(
                CompiledStory.of(bytes(story)),
                bytes(snapshot),
                Stream.of(records).map(PostgresStorageTest::bytes).toList(),
                0,
                Instant.EPOCH);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }
}
