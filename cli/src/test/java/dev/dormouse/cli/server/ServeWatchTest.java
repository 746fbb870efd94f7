package dev.dormouse.cli.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.Outcome;
import dev.dormouse.runtime.Value;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServeWatchTest {
    private static final String STORY = "VAR coins = 0\n-> vault\n=== vault\n+ [Take]\n  ~ coins += 1\n  -> vault\n";

    @TempDir
    Path folder;

    @Test
    void aRoomOutlivesABrokenEditAndGoesOnInTheNextGoodOne() throws Exception {
        Path story = Files.writeString(folder.resolve("story.ink"), STORY);
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        List<String> options = List.of("-Djava.io.tmpdir=" + temporary, "-XX:TieredStopAtLevel=1");
        try (ServerProcess server =
                        new ServerProcess(List.of(), options, folder.resolve("log"), story, "--port", 0, "--watch");
                TestPlayer ann = new TestPlayer(server.url + "attic", "Ann")) {
            ann.pick("Take");
            Files.writeString(story, STORY + "-> nowhere\n");
            Await.text(server::log, "the old version keeps running");
            ann.pick("Take");
            ann.awaitValue("coins", Value.of(2));
            assertEquals(1, ann.welcomes.size());

            Files.writeString(story, STORY.replace("+= 1", "+= 10") + "+ [Yawn] -> vault\n");
            Await.text(server::log, "serving the edited story");
            ann.await(() -> ann.welcomes.size() == 2
                    && !ann.room.client().prompt().choices().isEmpty());
            ann.pick("Take");
            ann.awaitValue("coins", Value.of(12));

            assertEquals(0, server.terminate());
            try (Stream<Path> left = Files.list(temporary)) {
                assertEquals(List.of(), left.toList());
            }
        }
    }

    @Test
    void aClusterCannotBeWatched() {
        Outcome outcome = Outcome.of("", "serve", TestServer.VAULT, "--watch", "--cluster", "127.0.0.1:1");
        assertEquals(2, outcome.status());
        assertTrue(outcome.toString().contains("--watch is for one server"), outcome.toString());
    }
}
