package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Value;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What belongs to one wait must not pass to the next, however the flow leaves it. */
class AbandonedWaitTest {
    private static final String STORY = """
            VAR alarm = false
            VAR open = false
            -> DONE
            === timed ===
            ~ CHOOSE_WITHIN(5)
            + [Wait] -> END
            === best ===
            ~ CHOOSE_BEST()
            + {open} [Enter] -> END
            === diverted ===
            ~ DIVERT_WHEN(alarm, -> menu)
            -> timed
            === forgetful ===
            ~ CHOOSE_BEST()
            -> DONE
            === interrupted ===
            ~ INTERRUPT_WHEN(alarm, -> startled)
            ~ SLEEP_UNTIL(open)
            -> END
            === startled ===
            Startled.
            ~ SLEEP_UNTIL(not alarm)
            ->->
            === menu ===
            + [Go] -> END
            === rest ===
            ~ SLEEP_UNTIL(open)
            -> END
            === function is_open ===
            ~ return open
            """;

    private final TestStory test = new TestStory(STORY);

    private Flow waitingAt(String knot) {
        Flow flow = test.story.spawn(knot);
        test.settle();
        return flow;
    }

    private void set(String flag, boolean value) {
        test.story.set(flag, Value.of(value));
    }

    private void assertOffersPlainChoices(Flow flow) {
        test.settle();
        assertEquals(List.of("Go"), TestStory.choices(flow));
        assertEquals(Optional.empty(), flow.choiceDeadline());
    }

    @ParameterizedTest
    @CsvSource({"timed, true", "timed, false", "best, true", "best, false"})
    void theGameSendsAFlowAwayFromItsChoices(String knot, boolean keepsStack) {
        Flow flow = waitingAt(knot);
        if (keepsStack) {
            flow.divertTo("menu");
        } else {
            flow.jumpTo("menu");
        }
        assertOffersPlainChoices(flow);
    }

    @Test
    void anInterruptDivertsItAwayFromThem() {
        Flow flow = waitingAt("diverted");
        set("alarm", true);
        assertOffersPlainChoices(flow);
    }

    @Test
    void aFlowGoesIdleBeforeItReachesThem() {
        Flow flow = test.story.spawn("forgetful");
        flow.setPolicy(new Policy(Policy.Kind.ONCE, "is_open", List.of(), "menu"));
        test.settle();
        assertEquals(Optional.empty(), flow.location());
        set("open", true);
        assertOffersPlainChoices(flow);
    }

    @Test
    void aJumpOutOfAnInterruptsKnotLetsItFireAgain() {
        Flow flow = waitingAt("interrupted");
        set("alarm", true);
        assertEquals(List.of("interrupted: Startled."), test.settle());
        flow.jumpTo("rest");
        set("alarm", false);
        test.settle();
        set("alarm", true);
        assertEquals(List.of("interrupted: Startled."), test.settle());
    }

    /** Saves a flow in its interrupt's knot, loads it into an edit of the story, and lets that knot return. */
    private TestStory returnInto(String edited) {
        waitingAt("interrupted");
        set("alarm", true);
        test.settle();
        TestStory later = new TestStory(edited);
        later.story.load(test.story.save());
        later.story.set("alarm", Value.of(false));
        return later;
    }

    @Test
    void anInterruptedSleepThatWasGivenATimeLimitBeginsAgain() {
        TestStory later = returnInto(
                STORY.replace("startled)\n~ SLEEP_UNTIL(open)\n", "startled)\n~ SLEEP_UNTIL_OR(open, 2)\nEnough.\n"));
        later.tick();
        assertEquals(List.of("interrupted: Enough."), later.tick(2_000));
    }

    @Test
    void aFlowWhoseInterruptedKnotIsGoneIsDoneWhenTheInterruptReturns() {
        TestStory later = returnInto(STORY.replace("=== interrupted ===", "=== other ===")
                .replace("startled)\n~ SLEEP_UNTIL(open)\n", "startled)\n"));
        Flow flow = later.flow("interrupted");
        later.settle();
        assertEquals(Flow.Status.DONE, flow.status());
    }
}
