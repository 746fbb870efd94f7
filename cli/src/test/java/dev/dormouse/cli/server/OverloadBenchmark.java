package dev.dormouse.cli.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Times what busy rooms cost, beside the same work without them. docs/operators/server.md has the command. */
@Timeout(180)
class OverloadBenchmark {
    private static final int BUSY_ROOMS = 32;
    private static final int PICKS = 200;
    private static final int BUSY_SECONDS = 28;

    @TempDir
    Path folder;

    private ServerProcess serve() throws IOException {
        Path story = Files.writeString(folder.resolve("story.ink"), OverloadTest.BUSY);
        return new ServerProcess(folder.resolve("log"), story, "--port", 0, "--data", folder.resolve("data"));
    }

    @Test
    void aPickInAQuietRoom() throws IOException {
        try (ServerProcess server = serve();
                TestPlayer ann = new TestPlayer(server.url + "quiet", "Ann")) {
            timePicks("alone", ann);
            List<TestPlayer> busy = IntStream.range(0, BUSY_ROOMS)
                    .mapToObj(room -> new TestPlayer(server.url + "busy" + room, "Bo"))
                    .toList();
            busy.forEach(player -> player.startPick("Work"));
            timePicks("beside " + BUSY_ROOMS + " busy rooms", ann);
            busy.forEach(TestPlayer::close);
        }
    }

    private static void timePicks(String company, TestPlayer player) {
        double[] millis = new double[PICKS];
        Arrays.setAll(millis, unused -> millis(() -> player.pick("Wait")));
        Arrays.sort(millis);
        System.out.printf(
                Locale.ROOT,
                "A pick %s: %.0f ms median, %.0f ms at the 99th percentile%n",
                company,
                millis[PICKS / 2],
                millis[PICKS * 99 / 100]);
    }

    @Test
    void reopeningABusyRoomAfterAKill() throws Exception {
        try (ServerProcess server = serve()) {
            new TestPlayer(server.url + "busy", "Bo").startPick("Work");
            TimeUnit.SECONDS.sleep(BUSY_SECONDS);
        }
        try (ServerProcess server = serve()) {
            double fresh = millis(() -> new TestPlayer(server.url + "new", "Ann").close());
            double reopened = millis(() -> new TestPlayer(server.url + "busy", "Ann").close());
            System.out.printf(
                    Locale.ROOT, "Joining a new room: %.0f ms; reopening the busy one: %.0f ms%n", fresh, reopened);
        }
    }

    private static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }
}
