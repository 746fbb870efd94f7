package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Budget;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.story.RunningStory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A check whose result is known is not made again, and a wait that time cannot end does not wait for time. */
class RepeatedCheckTest {
    private static long checksOfATick(TestStory test) {
        long before = test.checks();
        test.tick();
        return test.checks() - before;
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "~ SPAWN(-> other)", "~ STOP(-> other)"})
    void theGameIsAskedOnceAsAFlowFallsAsleep(String before) {
        TestStory test = new TestStory("EXTERNAL ready()\n" + before + "\n~ SLEEP_UNTIL(ready())\n=== other\n-> END\n");
        test.story.bindQuery(
                "ready",
                arguments -> {
                    test.note("asked");
                    return Value.of(false);
                },
                test.story.newSignal());
        assertEquals(List.of("asked"), test.settle());
    }

    /** The first sleeper's condition runs twice: once for its result, and once for its triggers. */
    @ParameterizedTest
    @ValueSource(strings = {"minute > t", "minute > 5"})
    void eachLaterSleeperRunsItsConditionOnce(String condition) {
        TestStory test = new TestStory("VAR minute = 0\n=== wait(t)\n~ SLEEP_UNTIL(" + condition + ")\n-> END\n");
        List<Long> runs = new ArrayList<>();
        ((RunningStory) test.story).meterChecks(runs::add);
        for (int t = 1; t <= 5; t++) {
            test.story.spawn("wait", Value.of(t));
        }
        test.settle();
        assertEquals(6, runs.size());
    }

    @Test
    void aFlowThatLostItsWakeIsNotCheckedInTheNextPass() {
        TestStory test = new TestStory("VAR go = false\n~ SLEEP_UNTIL(go)\n");
        test.settle();
        test.story.set("go", Value.of(true));
        test.story.runWakePass();
        test.story.set("go", Value.of(false));
        test.story.runBatch(Budget.UNLIMITED);
        assertEquals(0, checksOfATick(test));
    }

    @Test
    void aPersistentPolicyThatIsFoundFalseIsNotCheckedInTheNextPass() {
        TestStory test = new TestStory("VAR go = true\n-> DONE\n=== run\n-> DONE\n=== function due\n~ return go\n");
        test.story.main().setPolicy(new Policy(Policy.Kind.PERSISTENT, "due", List.of(), "run"));
        test.settle();
        test.story.set("go", Value.of(false));
        assertEquals(1, checksOfATick(test));
        assertEquals(0, checksOfATick(test));
    }

    @Test
    void anInterruptIsCheckedInThePassAndBeforeItFires() {
        TestStory test =
                new TestStory("#@local\nVAR go = false\n~ INTERRUPT_WHEN(go, -> on)\n~ SLEEP_FOR(9)\n=== on\n->->\n");
        RunningStory story = (RunningStory) test.story;
        test.settle();
        story.main().set("go", Value.of(true));
        assertEquals(2, checksOfATick(test));
        assertEquals(1, story.stats().wakes());
        story.main().set("go", Value.of(false));
        test.tick();
        assertEquals(1, story.interruptsReadied());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "~ SLEEP_UNTIL(NOW() > 5)",
                "+ {NOW() > 5} [Go] -> END",
                "~ CHOOSE_WITHIN(5)\n+ [Go] -> END",
                "~ DIVERT_WHEN(NOW() > 5, -> wait)\n+ [Go] -> END"
            })
    void aFlowWaitsForTimeUntilItIsStopped(String wait) {
        TestStory test = new TestStory("~ SPAWN(-> wait)\n~ SPAWN(-> wait)\n=== wait ===\n" + wait + "\n");
        test.settle();
        for (Flow flow : List.copyOf(test.story.flows())) {
            assertTrue(test.story.isWaitingForTime());
            flow.stop();
        }
        assertFalse(test.story.isWaitingForTime());
        test.story.spawn("wait");
        test.settle();
        assertTrue(test.story.isWaitingForTime());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "~ SLEEP_UNTIL(go)",
                "+ {go} [Go] -> END",
                "+ {NOW() + RANDOM(1, 2) > 0} [Go] -> END",
                "~ DIVERT_WHEN(go, -> wait)\n+ [Go] -> END",
                "~ CHOOSE_WITHIN(0)\n+ [Go] -> END",
                "~ CHOOSE_WITHIN(1)\n+ [Go] -> END"
            })
    void aFlowThatTimeCannotMoveDoesNotWaitForIt(String wait) {
        TestStory test = new TestStory("VAR go = false\n~ SPAWN(-> wait)\n=== wait ===\n" + wait + "\n");
        test.settle();
        test.tick(1_000);
        assertFalse(test.story.isWaitingForTime());
        assertEquals(Optional.empty(), test.story.timeUntilDue());
    }

    @ParameterizedTest
    @ValueSource(strings = {"NOW() * 2 > 5", "slow(6) + NOW() > 5"})
    void aConditionWithNoDeadlineIsDueAtTheNextTenthOfASecond(String condition) {
        TestStory test = new TestStory("~ SLEEP_UNTIL(" + condition + ")\n" + TestStory.SLOW_FUNCTION);
        test.tick(1_230);
        assertEquals(Optional.of(Duration.ofMillis(70)), test.story.timeUntilDue());
    }

    @ParameterizedTest
    @ValueSource(strings = {"go", "ready()"})
    void oneFlowsTriggersDoNotPassToAnother(String condition) {
        TestStory test = new TestStory("""
                EXTERNAL ready()
                VAR bell = 0
                VAR go = false
                ~ SLEEP_UNTIL(bell > 0)
                ~ SLEEP_UNTIL(%s)
                """.formatted(condition));
        test.story.bindQuery("ready", arguments -> Value.of(false), test.story.newSignal());
        test.settle();
        test.story.queue("bell", Value.of(1));
        test.settle();
        test.story.queue("bell", Value.of(0));
        assertEquals(0, checksOfATick(test));
    }

    @ParameterizedTest
    @ValueSource(strings = {"room", "TURNS()", "PLAYERS()", "RUNNING(-> room)"})
    void aCountHasAThresholdAsAVariableDoes(String count) {
        TestStory test = new TestStory("~ SLEEP_UNTIL(" + count + " > 5)\n=== room\n~ SLEEP_FOR(9)\n-> END\n");
        test.settle();
        test.story.spawn("room").jumpTo("room");
        test.story.setPlayerCount(2);
        test.tick();
        test.tick();
        assertEquals(1, test.checks(), "only as it fell asleep");
        assertEquals(0, test.story.stats().coarsePasses());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "limit <= NOW()",
                "NOW() >= limit",
                "GET(due, 1) <= minute",
                "minute >= GET(due, 1)",
                "GET(due, 2) > GET(due, 1)"
            })
    void ofTwoCellsTheOneThatIsLikelyToMoveHasTheThreshold(String condition) {
        TestStory test = new TestStory(
                "VAR limit = 9\nVAR minute = 0\n#@table\nVAR due = 9\n~ SLEEP_UNTIL(" + condition + ")\n");
        test.settle();
        test.story.queue("minute", Value.of(1));
        test.story.queue("due", Value.of(2), Value.of(1));
        test.tick(1_000);
        assertEquals(1, test.checks(), "only as it fell asleep");
    }

    @Test
    void anInterruptThatHasYetToBeCheckedIsDueAtOnce() {
        TestStory test = new TestStory("=== wait ===\n~ DIVERT_WHEN(false, -> wait)\n+ [Go] -> END\n");
        List<Flow> flows = List.of(test.story.spawn("wait"), test.story.spawn("wait"));
        test.tick();
        for (Flow flow : flows) {
            assertEquals(Optional.of(Duration.ZERO), test.story.timeUntilDue());
            flow.stop();
        }
        assertEquals(Optional.empty(), test.story.timeUntilDue());
    }

    @Test
    void aConditionCanBeCheckedWithNoFlow() {
        RunningStory story = (RunningStory) TestStory.start("VAR a = 0\n~ SLEEP_UNTIL(6 / a == 3)\n");
        List<Boolean> found = new ArrayList<>();
        for (int a = 0; a <= 2; a++) {
            story.set("a", Value.of(a));
            found.add(story.isFalse(0));
        }
        assertEquals(List.of(false, true, false), found);
    }

    @Test
    void aRunnableFlowIsDueAtOnce() {
        TestStory test = new TestStory("VAR go = false\n=== wait ===\n~ SLEEP_UNTIL(go)\n-> END\n");
        test.story.spawn("wait");
        test.story.spawn("wait");
        assertEquals(Optional.of(Duration.ZERO), test.story.timeUntilDue());
        test.settle();
        test.story.set("go", Value.of(true));
        test.story.runWakePass();
        assertEquals(Optional.of(Duration.ZERO), test.story.timeUntilDue());
    }
}
