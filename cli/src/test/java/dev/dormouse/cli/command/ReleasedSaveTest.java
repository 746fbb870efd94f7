package dev.dormouse.cli.command;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.cli.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** A save that {@code play} wrote in release 0.1.0, with a part of its own. The fixtures are never written again. */
class ReleasedSaveTest {
    private static final Path FIXTURES =
            Path.of(System.getProperty("dormouse.root"), "cli/src/test/resources/release/version-1/play");

    @Test
    void keepsTheOrderOfThePrompts() throws IOException {
        Outcome outcome = Outcome.of(
                ":load " + FIXTURES.resolve("save.json") + "\n1\n1\n", "play", FIXTURES.resolve("story.ink"));

        assertEquals(0, outcome.status(), outcome.err());
        assertEquals(
                Files.readAllLines(FIXTURES.resolve("played.txt")),
                outcome.out().lines().toList());
    }
}
