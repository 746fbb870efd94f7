package dev.dormouse.cli.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.cli.web.StoryMedia;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which of the files around a story are published with it. */
class MediaTest {
    private Path story;

    @BeforeEach
    void writeStory(@TempDir Path outer) throws IOException {
        Path folder = Files.createDirectories(outer.resolve("story/art")).getParent();
        for (String name : List.of(
                "art/a+b c.png",
                "art/glad.png",
                "art/Cross.png",
                "art/private.png",
                "day.ogg",
                "night.ogg",
                "../outside.png")) {
            Files.writeString(folder.resolve(name), "0123456789");
        }
        Files.createSymbolicLink(folder.resolve("link.png"), outer.resolve("outside.png"));
        story = Files.writeString(folder.resolve("tale.ink"), """
            VAR mood = "glad"
            LIST temper = (Cross)
            A. # image : ./art/a+b c.png
            B. # IMAGE: art/{mood}.png
            C. # AUDIO: {mood == "glad":day.ogg|night.ogg}
            D. # IMAGE: ../outside.png # IMAGE: link.png # IMAGE: tale.ink # IMAGE: gone.png
            E. # IMAGE: /etc/a.png # IMAGE: door{RANDOM(1, 2)}.png # AUDIOLOOP:
            """);
    }

    @Test
    void onlyNamedFilesUnderTheFolderAreFoundAndTheRestExplained() {
        StoryMedia media = StoryMedia.of(StoryFile.open(story).program(), story);

        assertEquals(
                List.of("art/Cross.png", "art/a+b c.png", "art/glad.png", "day.ogg", "night.ogg"),
                List.copyOf(media.files().keySet()));
        List<String> warnings = media.warnings().stream().map(Problem::text).toList();
        List<String> reasons =
                List.of("not under", "a link", "its ending", "no such file", "not under", "door{...}.png");
        assertEquals(reasons.size(), warnings.size(), warnings.toString());
        for (int i = 0; i < reasons.size(); i++) {
            assertTrue(warnings.get(i).contains(reasons.get(i)), warnings.get(i));
        }
    }

    @Test
    void serverSendsThoseFilesWholeOrInPartAndNoOthers() throws Exception {
        try (TestServer server = new TestServer(story, null, ServerLimits.WITHOUT_DATA)) {
            assertEquals("0123456789", server.get("_/media/art/a%2Bb%20c.png").body());
            for (String name :
                    List.of("art/private.png", "tale.ink", "link.png", "../outside.png", "%2e%2e/outside.png")) {
                assertEquals(404, server.get("_/media/" + name).statusCode(), name);
            }
            HttpRequest request = HttpRequest.newBuilder(URI.create(server.url("_/media/day.ogg")))
                    .header("Range", "bytes=2-4")
                    .build();
            HttpResponse<String> part = HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());

            assertEquals("234", part.body());
            assertEquals(
                    "bytes 2-4/10", part.headers().firstValue("content-range").orElseThrow());
            assertEquals("audio/ogg", part.headers().firstValue("content-type").orElseThrow());
        }
    }
}
