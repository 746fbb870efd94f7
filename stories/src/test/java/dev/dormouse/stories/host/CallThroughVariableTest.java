package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Value;
import java.util.List;
import org.junit.jupiter.api.Test;

class CallThroughVariableTest {
    private static final String VARIABLES = """
            VAR lit = false
            VAR test = -> is_lit
            VAR next = -> cellar
            """;
    private static final String PLACES = """
            -> DONE
            === cellar ===
            ~ lit = true
            Damp.
            === function is_lit() ===
            ~ return lit
            """;

    @Test
    void aKnotThatIsKeptInAVariableDoesNotMakeASleepImpure() {
        TestStory fixture = new TestStory(VARIABLES + "~ SLEEP_UNTIL(test())\nLight.\n" + PLACES);
        assertEquals(List.of(), fixture.settle());
        fixture.story.queue("lit", Value.of(true));
        assertEquals(List.of("main: Light."), fixture.settle());
    }

    @Test
    void aStoryThatSleepsCannotCallAKnotThroughAVariable() {
        TestStory fixture = new TestStory(VARIABLES + "~ SLEEP_FOR(0)\n~ next()\n" + PLACES);
        assertEquals(List.of("main faults R0103"), fixture.settle());
        assertTrue(fixture.faults.get(0).message().endsWith("as it is not a function"));
    }

    @Test
    void plainInkCan() {
        assertEquals(List.of("main: Damp."), new TestStory(VARIABLES + "~ next()\n" + PLACES).settle());
    }
}
