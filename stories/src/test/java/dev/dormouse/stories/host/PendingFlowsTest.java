package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.runtime.Story;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A flow sees its own spawns and stops at once, though they are put off, and a look-ahead may undo them. */
class PendingFlowsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ~ SPAWN(-> guard)    | 1 0 1 | 2 1 1
            ~ STOP(-> guard)     | 1 0 1 | 0 0 0
            ~ STOP("guard")      | 1 0 1 | 0 0 0
            """)
    void linesReadOneByOneSeeEachEffectOnce(String effect, String before, String after) {
        String counts = "{RUNNING(-> guard)} {RUNNING(\"guard\\#2\")} {RUNNING(\"guard\")}";
        String source = """
                ~ SPAWN(-> guard)
                First.
                ~ temp before = "%s"
                %s
                ~ temp after = "%s"
                {true:{before}|<>}
                {after}
                -> DONE
                === guard ===
                -> END
                """.formatted(counts, effect, counts);
        assertEquals(
                List.of("First.", before, after),
                TestStory.lines(TestStory.start(source).main()));
        // A line earlier, the first spawn has been carried out by the time of the look-ahead.
        assertEquals(
                List.of("First.", "Second.", before, after),
                TestStory.lines(TestStory.start(source.replace("First.", "First.\nSecond."))
                        .main()));
    }

    @Test
    void aPromisedNameStaysReservedWhenALookAheadIsUndone() {
        Story story = TestStory.start("""
                VAR name = ""
                ~ name = SPAWN(-> guard)
                First.
                ~ temp other = SPAWN(-> guard)
                {true:{other}|<>}
                -> DONE
                === guard ===
                -> END
                """);
        List<String> spawned = new ArrayList<>();
        story.observe(
                "name",
                (variable, old, value) -> spawned.add(story.spawn("guard").name()));
        assertEquals(List.of("First.", "guard#3"), TestStory.lines(story.main()));
        assertEquals(List.of("guard#2"), spawned);
    }
}
