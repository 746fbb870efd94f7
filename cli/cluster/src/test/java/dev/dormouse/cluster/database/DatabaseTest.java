package dev.dormouse.cluster.database;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.server.store.StorageException;
import dev.dormouse.cluster.Ports;
import dev.dormouse.cluster.TestPostgres;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Opening a database, and what its servers agree on through it. */
@ExtendWith(TestPostgres.Resolver.class)
class DatabaseTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "rooms",
                "postgres://ann:secret@127.0.0.1/rooms",
                "jdbc:postgresql://ann:secret@127.0.0.1/rooms",
                "jdbc:postgresql://127.0.0.1:port/rooms?password=secret",
                "jdbc:mysql://127.0.0.1/rooms"
            })
    void aMalformedAddressIsExplainedAndNotRepeated(String url) {
        String message = refusal(url, null);
        assertTrue(message.startsWith("a database's address looks like jdbc:postgresql://"), message);
        assertFalse(message.contains("secret"), message);
    }

    @Test
    void namesADatabaseThatDoesNotAnswer() {
        int port = Ports.free();
        assertEquals(
                "cannot keep rooms in the database `rooms` at 127.0.0.1:" + port
                        + ": it does not answer (Connection refused)",
                refusal("jdbc:postgresql://127.0.0.1:" + port + "/rooms?password=secret", null));
    }

    @Test
    void namesWhatADatabaseRefuses(TestPostgres postgres) throws Exception {
        String url = postgres.newDatabase();
        assertTrue(refusal(url, null).endsWith("(set it in DORMOUSE_DATABASE_PASSWORD)"));
        assertTrue(refusal(url, "wrong").contains("password authentication failed for user \"dormouse\""));
        assertTrue(
                refusal(url.replace("/rooms", "/none"), TestPostgres.PASSWORD).endsWith("does not exist"));
    }

    @Test
    void serversThatStartTogetherMakeTheTablesOnce(TestPostgres postgres) throws Exception {
        String url = postgres.newDatabase();
        List<CompletableFuture<Database>> opening = Stream.generate(
                        () -> CompletableFuture.supplyAsync(() -> open(url), work -> new Thread(work).start()))
                .limit(4)
                .toList();
        for (CompletableFuture<Database> each : opening) {
            try (Database database = each.join()) {
                assertEquals(
                        List.of(Schema.VERSION),
                        database.once(sql -> sql.rows("SELECT version FROM dormouse_schema", row -> row.getInt(1))));
            }
        }
    }

    @Test
    void refusesTheTablesOfANewerRelease(TestPostgres postgres) throws Exception {
        String url = postgres.newDatabase();
        open(url).close();
        TestPostgres.execute(url, "UPDATE dormouse_schema SET version = 99");
        assertTrue(refusal(url, TestPostgres.PASSWORD).contains("a newer Dormouse has taken its tables to version 99"));
    }

    @Test
    void deploymentsOnlyMoveForwardUnlessRolledBack(TestPostgres postgres) throws Exception {
        try (Database database = open(postgres.newDatabase())) {
            assertEquals(1, new Deployment("0.9.0", "first").register(database, false));
            assertEquals(1, new Deployment("0.9.0", "first").register(database, true));
            assertEquals(2, new Deployment("0.9.0", "second").register(database, false));
            assertEquals(3, new Deployment("0.10.0", "second").register(database, false));
            for (Deployment older : List.of(
                    new Deployment("0.9.0", "second"),
                    new Deployment("0.9.0", "third"),
                    new Deployment("0.11.0", "first"))) {
                assertThrows(Deployment.OutdatedException.class, () -> older.register(database, false));
            }
            assertEquals(4, new Deployment("0.10.0", "first").register(database, true));
            assertEquals(4, new Deployment("0.10.0", "first").register(database, false));
            assertThrows(
                    Deployment.OutdatedException.class,
                    () -> new Deployment("0.10.0", "second").register(database, false));
        }
    }

    @Test
    void aSecondClusterFormsOnlyOnceTheLeaseHasRunOut(TestPostgres postgres) throws Exception {
        String url = postgres.newDatabase();
        try (Database database = open(url)) {
            ClusterLease first = new ClusterLease(database);
            ClusterLease second = new ClusterLease(database);
            assertTrue(first.acquire());
            assertTrue(first.renew());
            assertFalse(second.acquire());
            TestPostgres.execute(url, "UPDATE dormouse_lease SET renewed = NULL");
            assertTrue(second.acquire());
            assertFalse(first.renew());
            assertTrue(second.renew());
            first.reset(1);
            assertTrue(first.renew());
        }
    }

    private static Database open(String url) {
        return new Database(new DatabaseAddress(url, TestPostgres.PASSWORD));
    }

    private static String refusal(String url, String password) {
        return assertThrows(StorageException.class, () -> new Database(new DatabaseAddress(url, password)))
                .getMessage();
    }
}
