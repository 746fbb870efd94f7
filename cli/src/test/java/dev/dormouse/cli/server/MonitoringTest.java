package dev.dormouse.cli.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.console.CommandFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code /health}, the metrics and the JSON log. */
class MonitoringTest {
    @TempDir
    Path folder;

    @Test
    void healthFailsWhileRoomsCannotBeStored() throws IOException {
        Path data = folder.resolve("data");
        try (TestServer server = new TestServer(TestServer.VAULT, data, ServerLimits.WITH_DATA)) {
            String admin = "http://127.0.0.1:" + server.openAdminPort();
            assertEquals(200, server.get("health").statusCode());

            Files.move(data, folder.resolve("unmounted"));
            Await.text(server::log, "rooms cannot be stored: cannot write `" + data);
            Await.until(() -> server.get("health").statusCode() == 503, server::log);
            assertEquals(
                    "{\"status\":\"unavailable\",\"rooms\":0,\"connections\":0,\"problem\":\"rooms cannot be stored in the data folder\"}\n",
                    server.get("health").body());
            assertEquals(503, TestServer.fetch(admin + "/health").statusCode());
            assertTrue(TestServer.fetch(admin + "/metrics").body().contains("dormouse_healthy 0.0"));

            Files.move(folder.resolve("unmounted"), data);
            Await.until(() -> server.get("health").statusCode() == 200, server::log);
        }
    }

    @Test
    void flagsGiveMetricsAJsonLogAndLimits() throws Exception {
        try (ServerProcess server = new ServerProcess(
                        List.of(),
                        // Netty warns of a value that is not a number.
                        List.of("-Dio.netty.eventLoopThreads=many"),
                        folder.resolve("log"),
                        TestServer.VAULT,
                        "--port",
                        0,
                        "--admin-port",
                        0,
                        "--log-format",
                        "json",
                        "--max-seats",
                        1);
                TestPlayer ann = new TestPlayer(server.url + "attic", "\"Ann\"")) {
            CommandFailure full = assertThrows(CommandFailure.class, () -> new TestPlayer(server.url + "attic", "Bo"));
            assertTrue(full.getMessage().contains("it has 1 seats"), full.getMessage());
            ann.pick("Pace for ever");
            Matcher address =
                    Pattern.compile("http://127\\.0\\.0\\.1:\\d+/metrics").matcher(server.log());
            assertTrue(address.find(), server.log());
            String metrics = TestServer.fetch(address.group()).body();

            for (String line : List.of(
                    "dormouse_rooms 1.0",
                    "dormouse_healthy 1.0",
                    "dormouse_events_total{event=\"join\"} 1.0",
                    "dormouse_events_total{event=\"fault\"} 1.0",
                    "dormouse_tick_seconds_bucket{le=\"0.05\"}",
                    "jvm_memory_used_bytes")) {
                assertTrue(metrics.contains(line), line + " is not in " + metrics);
            }
            assertFalse(metrics.contains("dormouse_tick_seconds_count 0"), metrics);
            assertTrue(
                    server.log().lines().allMatch(line -> line.matches("\\{\"time\":\"[^\"]+\",\"level\":.*}")),
                    server.log());
            assertTrue(
                    server.log()
                            .contains(
                                    "\"event\":\"join\",\"subject\":\"attic\",\"message\":\"join: \\\"Ann\\\"\",\"player\":\"\\\"Ann\\\"\"}"),
                    server.log());
            assertTrue(server.log().contains("\"subject\":\"library\",\"message\":\"warning: io.netty"), server.log());
        }
    }
}
