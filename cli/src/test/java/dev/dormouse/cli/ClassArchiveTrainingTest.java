package dev.dormouse.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The launcher hides the training run's output, so a story of it that broke would only make every start slower. */
class ClassArchiveTrainingTest {
    @ParameterizedTest
    @ValueSource(strings = {"training.ink", "training.ink.json"})
    void itsStoriesPlayToTheEnd(String name) throws Exception {
        Outcome outcome = Outcome.of(
                "1\n1\n",
                "play",
                Path.of(ClassArchiveTraining.class.getResource(name).toURI()),
                "--json");
        assertEquals(0, outcome.status(), outcome.out());
        assertTrue(outcome.out().contains("{\"type\":\"end\",\"flow\":\"main\"}"), outcome.out());
    }
}
