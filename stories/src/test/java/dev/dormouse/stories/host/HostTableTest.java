package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** What a game may do to a {@code #@table}, and when. */
class HostTableTest {
    private final TestStory test = new TestStory("""
            EXTERNAL ask()
            LIST Items = rope, lamp
            #@table
            VAR trust = 0
            ~ SLEEP_UNTIL(ask())
            === function ask ===
            ~ return true
            """);
    private final Story story = test.story;
    private final Value one = Value.of(1);

    @Test
    void aBadKeyIsNamed() {
        Value both = story.program().list("rope", "lamp");
        assertTrue(refusalOf(both).endsWith("but this is a list of 2 items"), refusalOf(both));
        assertTrue(refusalOf(Value.of(0.5)).startsWith("a table's key is a whole number"));
        assertFalse(refusalOf(Value.of(0.5)).contains("a list of"));
    }

    private String refusalOf(Value key) {
        return assertThrows(IllegalArgumentException.class, () -> story.get("trust", key))
                .getMessage();
    }

    @Test
    void aQueryMayOnlyReadAndASecondThreadMayOnlyQueue() {
        story.bindQuery("ask", arguments -> {
            assertThrows(IllegalStateException.class, () -> story.set("trust", one, one));
            assertThrows(IllegalStateException.class, () -> story.queue("trust", one, one));
            CompletableFuture.runAsync(() -> {
                        assertThrows(IllegalStateException.class, () -> story.get("trust", one));
                        assertThrows(IllegalStateException.class, () -> story.entries("trust"));
                        story.queue("trust", one, Value.of(7));
                    })
                    .join();
            return Value.of(story.entries("trust").isEmpty());
        });
        test.tick();
        test.tick();
        assertEquals(List.of(), test.faults);
        assertEquals(Map.of(one, Value.of(7)), story.entries("trust"));
    }

    @Test
    void aQueuedWriteToAFullTableIsReportedAndTheOthersAreMade() {
        story.bindQuery("ask", arguments -> Value.of(false));
        for (int key = 0; key < 1_000_000; key++) {
            story.set("trust", Value.of(key), one);
        }
        story.queue("trust", Value.of(-1), one);
        story.queue("trust", one, Value.of(7));
        assertThrows(IllegalStateException.class, test::tick);
        assertEquals(Value.of(0), story.get("trust", Value.of(-1)));
        assertEquals(Value.of(7), story.get("trust", one));
    }

    @Test
    void aDirectWriteOfTheSameValueStillMakesThePassCoarse() {
        story.bindQuery("ask", arguments -> Value.of(false));
        test.settle();
        long coarse = story.stats().coarsePasses();
        story.set("trust", one, Value.of(0));
        test.tick();
        assertEquals(coarse + 1, story.stats().coarsePasses());
    }
}
