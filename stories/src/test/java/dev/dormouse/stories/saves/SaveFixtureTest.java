package dev.dormouse.stories.saves;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

/** A save in format version 1, which every later version must open. It is never written again. */
class SaveFixtureTest {
    private static final String SAVE = Lighthouse.read("version-1.json");

    private static void assertPlaysOn(String save) {
        LoggedStory logged = new LoggedStory(Lighthouse.PROGRAM);
        assertEquals(List.of(), logged.story.load(save).notes());
        assertEquals(Lighthouse.read("version-1-future.txt").lines().toList(), Lighthouse.finish(logged));
    }

    @Test
    void itLoadsAndPlaysOn() {
        assertPlaysOn(SAVE);
    }

    /** Other code has other fingerprints, and then everything is found by its name or its outline. */
    @Test
    void itWillStillLoadWhenTheCompilerWritesOtherCode() {
        String unrecognised = SAVE.replaceAll("(\"fingerprint\":|:\\[)\"[\\w-]{10}\"", "$1\"other\"");
        assertTrue(new LoggedStory(Lighthouse.PROGRAM).story.load(unrecognised).storyChanged());
        assertFalse(Json.parse(unrecognised)
                .get("knots")
                .valueStream()
                .anyMatch(knot -> !knot.get(0).asText().equals("other")));
        assertPlaysOn(unrecognised);
    }
}
