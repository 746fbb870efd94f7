package dev.dormouse.cluster;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The distribution's archive, unpacked and run. */
@DisabledOnOs(OS.WINDOWS)
@ExtendWith(TestPostgres.Resolver.class)
class ArchiveIT {
    @TempDir
    static Path home;

    private static Path installed;

    @BeforeAll
    static void unpack() throws Exception {
        installed = Files.createDirectory(home.resolve("my tools"));
        String archive = System.getProperty("dormouse.archive");
        assertEquals(
                0,
                new ProcessBuilder("tar", "-xzf", archive, "--strip-components=1", "-C", installed.toString())
                        .start()
                        .waitFor());
    }

    @Test
    void servesWithoutLoadingTheModule() throws Exception {
        try (NodeProcess server = new NodeProcess(home)) {
            start(server, "plain.log", List.of());
            server.stop();
        }
        String loaded = Files.readString(home.resolve("plain.log"));
        assertTrue(loaded.contains("dev.dormouse.cli.server.Server "));
        assertFalse(loaded.contains("lib/cluster"));
    }

    @Test
    void aLoneServersRoomsSurviveAKillAndMoveToACluster(TestPostgres postgres) throws Exception {
        String url = postgres.newDatabase();
        try (NodeProcess server = new NodeProcess(home)) {
            start(server, "lone.log", List.of("--database", url));
            try (Workload workload = new Workload(2, List.of(server.port), server::log)) {
                workload.awaitProgress();
                server.kill();
                start(
                        server,
                        "node.log",
                        List.of("--database", url, "--cluster", server.address, "--peers", server.address));
                workload.awaitProgress();
                workload.finishAndCheckHistory(url);
            }
            server.stop();
        }
        String loaded = Files.readString(home.resolve("lone.log"));
        assertTrue(loaded.contains("org.postgresql."));
        assertFalse(loaded.contains("org.apache.pekko."));
    }

    private static void start(NodeProcess server, String classLog, List<String> flags) throws Exception {
        String options = String.join(" ", NodeProcess.SMALL_JVM) + " -Xlog:class+load:file=" + home.resolve(classLog);
        server.start(
                List.of(
                        "env",
                        "DORMOUSE_CACHE=/dev/null/none",
                        "DORMOUSE_OPTS=" + options,
                        installed.resolve("bin/dormouse").toString()),
                Workload.STORY,
                flags);
        server.awaitHealthy();
    }
}
