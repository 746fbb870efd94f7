package dev.dormouse.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.Main;
import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.server.store.CompiledStory;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.cluster.database.Database;
import dev.dormouse.cluster.database.DatabaseAddress;
import dev.dormouse.cluster.database.Deployment;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Commands that name a database or a cluster, run in this process. None of them goes on to serve. */
@ExtendWith(TestPostgres.Resolver.class)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CommandsTest {
    private static final Path RELEASED_FOLDER = Path.of(System.getProperty("dormouse.root"))
            .resolve("cli/src/test/resources/dev/dormouse/cli/server/store/version-1");

    private final String address = "127.0.0.1:" + Ports.free();

    @Test
    void aClustersFlagsNeedEachOther() {
        assertFails("error[C0601]: --cluster needs --database", "serve", Workload.STORY, "--cluster", address);
        assertFails("error[C0601]: a cluster's flags need --cluster", "serve", Workload.STORY, "--peers", address);
        assertFails("error[C0502]: a database's address looks like", "serve", Workload.STORY, "--database", "rooms");
    }

    @Test
    void aNodeWithAnOlderStoryDoesNotStart(TestPostgres postgres) throws Exception {
        String url = withPassword(postgres.newDatabase());
        try (Database database = new Database(new DatabaseAddress(url, null))) {
            new Deployment(
                            "0.0.1",
                            CompiledStory.of(StoryFile.open(Workload.STORY).program())
                                    .hash())
                    .register(database, false);
            new Deployment("0.0.1", "edited").register(database, false);
        }
        assertFails(
                "error[C0603]: the cluster has moved on from this version of the story to a later one; to take its rooms back to this one, add --rollback",
                "serve",
                Workload.STORY,
                "--database",
                url,
                "--cluster",
                address,
                "--peers",
                address);
    }

    @Test
    void aReleasedRoomFileIsCopiedInAndBackedUpWhole(TestPostgres postgres, @TempDir Path folder) throws Exception {
        String url = withPassword(postgres.newDatabase());
        Path data = Files.createDirectory(folder.resolve("data"));
        Files.copy(RELEASED_FOLDER.resolve("room-attic.journal"), data.resolve("room-attic.journal"));
        run(0, "rooms", "copy", "--data", data, "--to-database", url);
        assertTrue(run(0, "rooms", "check", "--database", url).contains("attic"));
        run(0, "rooms", "backup", "--database", url, "--to", folder.resolve("through"));
        run(0, "rooms", "backup", "--data", data, "--to", folder.resolve("direct"));
        assertEquals(
                -1,
                Files.mismatch(
                        folder.resolve("direct/room-attic.journal"), folder.resolve("through/room-attic.journal")));
        run(0, "rooms", "delete", "--database", url, "attic");
        run(0, "rooms", "restore", "--database", url, "--from", folder.resolve("through"));
        assertTrue(run(0, "rooms", "list", "--database", url).contains("attic"));
    }

    private static String withPassword(String url) {
        return url + "&password=" + URLEncoder.encode(TestPostgres.PASSWORD, UTF_8);
    }

    private static void assertFails(String start, Object... arguments) {
        String output = run(2, arguments);
        assertTrue(output.startsWith(start), output);
    }

    private static String run(int status, Object... arguments) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        Console console = Console.of(InputStream.nullInputStream(), output, output);
        assertEquals(
                status,
                Main.run(console, Stream.of(arguments).map(Object::toString).toArray(String[]::new)),
                () -> output.toString(UTF_8));
        return output.toString(UTF_8);
    }
}
