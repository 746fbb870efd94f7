package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryException;
import dev.dormouse.runtime.Value;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Ink functions that the game calls, from outside a turn and from an external. */
class HostCallTest {
    private static final String STORY = """
            EXTERNAL act()
            VAR gold = 0
            #@local
            VAR told = false
            -> DONE
            === listener ===
            ~ ON_STOP(-> farewell)
            ~ SLEEP_UNTIL(told)
            Told.
            -> END
            === caller ===
            ~ act()
            -> DONE
            === function farewell ===
            Farewell.
            === function tell ===
            ~ told = true
            === function dismiss ===
            ~ STOP(-> listener)
            === function ask ===
            ~ return act()
            === function ask_and_hire ===
            ~ act()
            ~ SPAWN(-> listener)
            === function count(n) ===
            { n == 0:
              ~ return 0
            }
            ~ return count(n - 1) + 1
            === function earn_and_fail ===
            ~ gold = 5
            ~ SPAWN(-> listener)
            ~ return 1 / (gold - 5)
            """;

    private final TestStory test =
            new TestStory(STORY, Limits.defaults().withFlows(2).withStepsPerTurn(50));
    private final Story story = test.story;
    private final Flow main = story.main();

    private Flow sleeper() {
        test.settle();
        Flow listener = story.spawn("listener");
        test.settle();
        return listener;
    }

    @Test
    void itMayCallAnAction() {
        story.bind("act", arguments -> Value.of(7));
        assertEquals(Value.of(7), main.call("ask").value());
    }

    @Test
    void itCannotWaitForAnAnswer() {
        story.bindAsync("act", arguments -> new CompletableFuture<>());
        Fault fault = assertThrows(StoryException.class, () -> main.call("ask")).fault();
        assertEquals("a function that the host calls must answer at once, not wait", fault.message());
    }

    @Test
    void eachCallHasItsOwnLimitOfSteps() {
        for (int call = 0; call < 5; call++) {
            assertEquals(Value.of(30), main.call("count", Value.of(30)).value());
        }
    }

    @Test
    void aKnotThatEndsGivesNoValue() {
        story.bind("act", arguments -> Value.of(7));
        assertEquals(Value.none(), main.call("caller").value());
    }

    @Test
    void whatItDidBeforeAFaultIsKeptAndObserved() {
        story.observe("gold", (name, before, after) -> test.note(name + " is " + after));
        assertThrows(StoryException.class, () -> main.call("earn_and_fail"));
        assertEquals(List.of("gold is 5"), test.heard());
        assertTrue(story.flow("listener").isPresent());
    }

    @Test
    void aFlowThatAnExternalSpawnsCountsAgainstTheLimit() {
        story.bind("act", arguments -> Value.of(story.spawn("listener").name()));
        assertEquals(
                "R0405",
                assertThrows(StoryException.class, () -> main.call("ask_and_hire"))
                        .fault()
                        .code());
    }

    @Test
    void theStoryCannotBeTickedFromInsideIt() {
        story.observe("gold", (name, before, after) -> {
            assertThrows(IllegalStateException.class, test::tick);
            test.note("refused");
        });
        assertThrows(StoryException.class, () -> main.call("earn_and_fail"));
        assertEquals(List.of("refused"), test.heard());
    }

    @Test
    void aFlowThatItStopsRunsItsOnStopFunctionAtOnce() {
        sleeper();
        main.call("dismiss");
        assertEquals(List.of("listener: Farewell."), test.heard());
    }

    @Test
    void aCallFromAnExternalWakesTheFlowWhoseVariableItWrites() {
        Flow listener = sleeper();
        story.bind("act", arguments -> listener.call("tell").value());
        story.spawn("caller");
        assertEquals(List.of("listener: Told.", "listener: Farewell."), test.settle());
    }

    @Test
    void callsFromExternalsThatHaveReturnedDoNotCountAsNested() {
        story.bind("act", arguments -> main.call("count", Value.of(1)).value());
        for (int call = 0; call <= 100; call++) {
            assertEquals(Value.of(1), main.call("ask").value());
        }
    }
}
