package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dormouse.runtime.Observer;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ObserverTest {
    private final TestStory fixture = new TestStory("""
            VAR gold = 0
            VAR rich = false
            One.
            ~ gold = 1
            Two.
            ~ gold = 1
            Three.
            ~ gold = 9
            ~ gold = 1
            Four {rich}.
            """);
    private final Story story = fixture.story;
    private final Observer logger = (name, before, after) -> fixture.note(name + " " + before + " to " + after);

    @Test
    void firesOncePerRealChangeAndNeverFromALookAhead() {
        story.observe("gold", logger);
        story.nextLine();
        assertEquals(List.of(), fixture.heard());
        story.nextLine();
        assertEquals(List.of("gold 0 to 1"), fixture.heard());
        TestStory.lines(story.main());
        assertEquals(List.of(), fixture.heard());
    }

    @Test
    void firesInABatchBetweenTheSameLines() {
        story.observe("gold", logger);
        assertEquals(
                List.of("main: One.", "gold 0 to 1", "main: Two.", "main: Three.", "main: Four false."),
                fixture.tick());
    }

    @Test
    void hearsOfDirectWritesAtOnceAndQueuedOnesAtTheTick() {
        story.observe("rich", logger);
        story.set("rich", Value.of(true));
        story.set("rich", Value.of(true));
        story.queue("rich", Value.of(false));
        assertEquals(List.of("rich false to true"), fixture.heard());
        story.advance(Duration.ZERO);
        assertEquals(List.of("rich true to false"), fixture.heard());
    }

    @Test
    void hearsNothingOnceRemoved() {
        story.observe("gold", logger);
        story.removeObserver(logger);
        story.set("gold", Value.of(3));
        assertEquals(List.of(), fixture.heard());
    }

    @Test
    void mayWriteAnotherVariable() {
        story.observe("gold", (name, before, after) -> story.set("rich", Value.of(after.asInt() > 0)));
        story.observe("rich", logger);
        assertEquals(List.of("One.", "Two.", "Three.", "Four true."), TestStory.lines(story.main()));
        assertEquals(List.of("rich false to true"), fixture.heard());
    }

    @Test
    void mayCorrectItsOwnVariableButNotForEver() {
        story.observe("gold", (name, before, after) -> story.set("gold", Value.of(Math.min(after.asInt() + 1, 500))));
        story.set("gold", Value.of(1));
        assertEquals(Value.of(500), story.get("gold"));

        story.observe("rich", (name, before, after) -> story.set("rich", before));
        assertEquals(
                "observers have answered each other's writes 1000 times without settling",
                assertThrows(IllegalStateException.class, () -> story.set("rich", Value.of(true)))
                        .getMessage());
        assertEquals("One.", story.nextLine().text());
    }

    @Test
    void itsExceptionFaultsTheWriterAndIsKept() {
        RuntimeException thrown = new RuntimeException("no purse");
        story.observe("gold", (name, before, after) -> {
            throw thrown;
        });
        assertEquals(List.of("main: One.", "main faults R0302"), fixture.tick());
        assertSame(thrown, fixture.faults.get(0).cause());
        assertSame(thrown, assertThrows(RuntimeException.class, () -> story.set("gold", Value.of(2))));
        assertEquals(Value.of(2), story.get("gold"));
    }
}
