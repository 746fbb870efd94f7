package dev.dormouse.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A published story, from its first line to an ending. */
class TheInterceptTest {
    private static final Path SOURCE =
            Path.of(System.getProperty("dormouse.root"), "../shared/corpus/stories/the-intercept/story.ink");
    private static final String FIRST_CHOICES = "1\n".repeat(200);
    private static final String END = "{\"type\":\"end\",\"flow\":\"main\"}";

    @BeforeEach
    void needsTheCorpus() {
        assumeTrue(Files.exists(SOURCE) || System.getenv("CI") != null, "there is no corpus in ../shared");
    }

    @Test
    void readsTheSameInAllThreeForms(@TempDir Path folder) {
        Path compiled = folder.resolve("story.dorm");
        assertEquals(0, Outcome.of("", "compile", SOURCE, "-o", compiled).status());
        Outcome fromSource = Outcome.of(FIRST_CHOICES, "play", SOURCE, "--seed", 0);
        assertEquals(0, fromSource.status(), fromSource.err());
        assertTrue(fromSource.out().startsWith("They are keeping me waiting.\n"));
        assertEquals(
                fromSource.out(),
                Outcome.of(FIRST_CHOICES, "play", compiled, "--seed", 0).out());
        assertEquals(
                fromSource.out(),
                Outcome.of(FIRST_CHOICES, "play", SOURCE + ".json", "--seed", 0).out());
    }

    @Test
    void undoingFromTheEndOffersEachListAgainAndThenTheSameFuture() {
        List<String> straight = events(FIRST_CHOICES);
        assertTrue(straight.contains(END));
        List<String> lists = choices(straight);
        String picks = "1\n".repeat(lists.size());

        List<String> twice = events(picks + ":undo\n".repeat(lists.size()) + picks);

        List<String> listsTwice = choices(twice);
        for (int undone = 0; undone < lists.size(); undone++) {
            assertEquals(lists.get(lists.size() - 1 - undone), listsTwice.get(lists.size() + undone));
        }
        List<String> future = straight.subList(straight.indexOf(lists.get(0)), straight.indexOf(END) + 2);
        assertEquals(future, twice.subList(twice.size() - future.size(), twice.size()));
    }

    private static List<String> events(String input) {
        return Outcome.of(input, "play", SOURCE, "--seed", 0, "--json")
                .out()
                .lines()
                .toList();
    }

    private static List<String> choices(List<String> events) {
        return events.stream()
                .filter(event -> event.startsWith("{\"type\":\"choices\""))
                .toList();
    }
}
