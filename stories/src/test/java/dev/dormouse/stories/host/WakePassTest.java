package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Budget;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Signal;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryException;
import dev.dormouse.runtime.Value;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WakePassTest {
    private static final String WATCH = """
            VAR alarm = false
            VAR rain = false
            VAR keys = 0
            EXTERNAL dark()
            -> DONE
            === guard ===
            ~ SLEEP_UNTIL(alarm)
            Running.
            -> DONE
            === counter(wanted) ===
            ~ SLEEP_UNTIL(keys == wanted)
            Found {wanted}.
            -> DONE
            === taker ===
            ~ SLEEP_UNTIL(keys > 0)
            ~ keys--
            Taken.
            -> DONE
            === patient ===
            ~ SLEEP_UNTIL_OR(alarm, 1.5)
            Alarm {alarm} at {NOW()}.
            -> DONE
            === by_ref ===
            -> wait_for(rain) ->
            Wet.
            -> DONE
            === wait_for(ref flag) ===
            ~ SLEEP_UNTIL(flag)
            ->->
            === owl ===
            ~ SLEEP_UNTIL(dark())
            Hoot.
            -> DONE
            === divider ===
            ~ SLEEP_UNTIL(10 / (keys - 1) > 0)
            -> DONE
            === sergeant ===
            ~ STOP(-> guard)
            -> DONE
            """;

    private final TestStory fixture = new TestStory(WATCH);
    private final Story story = fixture.story;
    private boolean dark;

    private void park(String... knots) {
        for (String knot : knots) {
            story.spawn(knot);
        }
        fixture.settle();
    }

    private long checksInATick() {
        long before = fixture.checks();
        fixture.tick(10);
        return fixture.checks() - before;
    }

    @Test
    void aRecordedWriteChecksOnlyTheSleepersThatItMayWake() {
        park("guard", "taker", "divider");
        story.queue("rain", Value.of(true));
        assertEquals(0, checksInATick());
        story.queue("keys", Value.of(-1));
        assertEquals(1, checksInATick());
        assertEquals(0, story.stats().coarsePasses());
    }

    @Test
    void aDirectWriteMakesOnePassCoarse() {
        park("guard", "taker", "divider");
        story.set("keys", Value.of(-1));
        assertEquals(1, checksInATick());
        assertEquals(0, checksInATick());
        assertEquals(1, story.stats().coarsePasses());
    }

    @Test
    void aDirectWriteStillWakes() {
        park("guard");
        story.set("alarm", Value.of(true));
        assertEquals(List.of("guard: Running."), fixture.tick(16));
    }

    @Test
    void readingLeavesTheStampAlone() {
        park("guard", "by_ref");
        story.get("alarm");
        story.flows().forEach(Flow::waits);
        story.main().visitCount("guard");
        assertEquals(0, checksInATick());
        assertEquals(0, story.stats().coarsePasses());
    }

    @Test
    void equalSleepersAreCheckedOnceAsAGroup() {
        for (int i = 0; i < 30; i++) {
            story.spawn("counter", Value.of(1 + i % 3));
        }
        fixture.settle();
        story.queue("keys", Value.of(9));
        assertEquals(0, checksInATick());
        story.queue("keys", Value.of(2));
        story.advance(Duration.ZERO);
        long before = fixture.checks();
        story.runWakePass();
        assertEquals(1, fixture.checks() - before);
        assertEquals(10, fixture.tick().size());
        assertEquals(20, story.stats().asleep());
    }

    @Test
    void theLoserOfAContestKeepsSleepingAndKeepsItsPlace() {
        park("taker", "taker");
        story.queue("keys", Value.of(1));
        assertEquals(List.of("taker: Taken."), fixture.tick());
        park("taker");
        story.queue("keys", Value.of(1));
        assertEquals(List.of("taker#2: Taken."), fixture.tick());
        assertEquals(2, story.stats().wakes());
    }

    @Test
    void aConditionIsSampledAtThePass() {
        park("guard");
        story.set("alarm", Value.of(true));
        story.set("alarm", Value.of(false));
        assertEquals(List.of(), fixture.tick());
    }

    @Test
    void aWokenFlowStaysRunnableUntilItsTurn() {
        park("guard");
        for (boolean alarm : new boolean[] {true, false}) {
            story.set("alarm", Value.of(alarm));
            story.runWakePass();
            assertEquals(Flow.Status.RUNNABLE, fixture.flow("guard").status());
        }
        assertEquals(0, story.runBatch(Budget.UNLIMITED));
        assertEquals(Flow.Status.ASLEEP, fixture.flow("guard").status());
    }

    @Test
    void aTimerIsDueOnceTheClockHasReachedIt() {
        park("patient");
        assertEquals(List.of(), fixture.tick(1499));
        assertEquals(List.of("patient: Alarm false at 1.5."), fixture.tick(1));
        assertFalse(story.isWaitingForTime());
    }

    @Test
    void wakingEarlyLeavesNoTimerBehind() {
        park("patient");
        assertTrue(story.isWaitingForTime());
        story.queue("alarm", Value.of(true));
        assertEquals(List.of("patient: Alarm true at 0.25."), fixture.tick(250));
        assertFalse(story.isWaitingForTime());
    }

    @Test
    void theClockCarriesWhatIsLessThanAMillisecond() {
        for (int frame = 0; frame < 600; frame++) {
            story.tick(Duration.ofNanos(16_666_667));
        }
        assertEquals(Duration.ofSeconds(10), story.now());
    }

    @Test
    void aRefParameterIsResolvedWhenTheFlowParks() {
        park("by_ref");
        assertEquals(
                Map.of("flag (rain)", Value.of(false)),
                fixture.flow("by_ref").waits().get(0).readings());
        story.queue("rain", Value.of(true));
        assertEquals(List.of("by_ref: Wet."), fixture.tick());
        assertEquals(0, story.stats().coarsePasses());
    }

    @Test
    void aQueryWithNoSignalIsAskedInEveryPass() {
        story.bindQuery("dark", arguments -> Value.of(dark));
        park("owl", "guard");
        assertEquals(1, checksInATick());
        dark = true;
        story.runWakePass();
        assertEquals(Flow.Status.RUNNABLE, fixture.flow("owl").status());
    }

    @Test
    void aQueryWithASignalIsAskedOnlyWhenThatIsRaised() {
        Signal dusk = story.newSignal();
        story.bindQuery("dark", arguments -> Value.of(dark), dusk);
        park("owl");
        dark = true;
        assertEquals(0, checksInATick());
        dusk.raise();
        assertEquals(List.of("owl: Hoot."), fixture.tick());
    }

    @Test
    void anActionCannotBeACondition() {
        story.bind("dark", arguments -> {
            fixture.note("called");
            return Value.of(true);
        });
        story.spawn("owl");
        assertEquals(List.of("owl faults R0304"), fixture.tick());
    }

    @Test
    void aFailingConditionFaultsItsFlowAtItsOwnPlace() {
        story.spawn("counter", Value.of(1));
        park("divider", "taker");
        story.queue("keys", Value.of(1));
        assertEquals(List.of("counter: Found 1.", "divider faults R0202", "taker: Taken."), fixture.tick());
    }

    @Test
    void aBudgetLeavesTheRestRunnableInOrder() {
        park("guard", "guard", "guard");
        story.queue("alarm", Value.of(true));
        assertEquals(2, story.tick(Duration.ZERO, (turns, steps) -> turns == 2));
        assertEquals(List.of("guard: Running.", "guard#2: Running."), fixture.heard());
        story.spawn("guard");
        assertEquals(List.of("guard#3: Running.", "guard#4: Running."), fixture.tick());
    }

    @Test
    void stopEndsEveryFlowThatStartedAtTheKnot() {
        Flow named = story.spawnNamed("night watch", "guard");
        park("guard", "taker", "sergeant");
        assertEquals(Flow.Status.STOPPED, named.status());
        assertEquals(List.of("taker"), story.flows().stream().map(Flow::name).toList());
        assertEquals(1, story.stats().asleep());
    }

    @Test
    void anUnhandledFaultIsThrownOnlyOnceTheBatchIsOver() {
        Story noListener = TestStory.start(WATCH);
        noListener.spawn("owl");
        Flow later = noListener.spawn("guard");
        assertThrows(StoryException.class, () -> noListener.tick(Duration.ZERO));
        assertEquals(Flow.Status.ASLEEP, later.status());
    }

    @Test
    void aSecondDirectWriteToTheSameVariableIsNoticedToo() {
        park("guard");
        story.set("alarm", Value.of(false));
        story.runWakePass();
        story.set("alarm", Value.of(true));
        story.runWakePass();
        assertEquals(Flow.Status.RUNNABLE, fixture.flow("guard").status());
    }
}
