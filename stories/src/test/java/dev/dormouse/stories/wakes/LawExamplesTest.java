package dev.dormouse.stories.wakes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dormouse.stories.wakes.scenario.Scenario;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

/** The law, on small scenarios that each found a mutant. They do in a moment what takes the properties many cases. */
class LawExamplesTest {
    @Test
    void holdsForEveryExample() throws IOException {
        String text;
        try (InputStream in = LawExamplesTest.class.getResourceAsStream("/wakes/examples.txt")) {
            text = new String(in.readAllBytes(), UTF_8);
        }
        for (String example : text.split("\\R\\R", -1)) {
            String[] parts = example.split("\\R---- script\\R", -1);
            try {
                LawTest.compare(Scenario.of(parts[0], parts[1]), Scenario.LIMITS);
            } catch (PropertyViolation | RuntimeException e) {
                throw new AssertionError(example, e);
            }
        }
    }
}
