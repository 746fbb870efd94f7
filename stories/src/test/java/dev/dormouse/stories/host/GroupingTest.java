package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Value;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two sleepers share a check only if nothing that the condition can see tells them apart. */
class GroupingTest {
    /** The flow with {@code n} at 1 sleeps second, and only it may wake. A semicolon stands for a line end. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "~ mine = n; -> wait(mine); === wait(ref r); ~ SLEEP_UNTIL(go and r == 1)",
                "<- aside; {n: <- aside}; ~ SLEEP_UNTIL(go and CHOICE_COUNT() == 2)",
                "~ level = 1 - n; ~ SLEEP_UNTIL(go and CHANGED(level))",
                "~ SLEEP_UNTIL(go and FLOW() == \"start\\#2\")",
                "~ SLEEP_UNTIL_OR(not n, 0); ~ SLEEP_UNTIL(go and TIMED_OUT())",
                "~ temp t = 0; ~ temp u = 0; {n: -> wait(t)| -> wait(u)}; === wait(ref r); ~ temp t = 0; ~ SLEEP_UNTIL(go and aliased(t, r))"
            })
    void onlyTheOneWhoseConditionHoldsWakes(String lines) {
        TestStory test = new TestStory("""
                VAR go = false
                VAR level = 0
                #@local
                VAR mine = 0
                === aside ===
                + [Aside] -> END
                === function aliased(ref x, ref y) ===
                ~ x = 1
                ~ return y
                === start(n) ===
                %s
                Awake.
                -> END
                """.formatted(lines.replace(';', '\n')));
        test.story.spawn("start", Value.of(0));
        test.story.spawn("start", Value.of(1));
        test.settle();
        test.story.queue("go", Value.of(true));
        test.story.queue("level", Value.of(1));
        assertEquals(List.of("start#2: Awake."), test.tick());
    }

    @Test
    void eachPlayersConditionSeesTheirOwnName() {
        TestStory test = new TestStory(
                "VAR called = \"\"\n=== guest\n#@player\n~ SLEEP_UNTIL(called == PLAYER())\nHere.\n-> END\n");
        test.story.addPlayer("Ann");
        test.story.addPlayer("Bo");
        test.settle();
        test.story.queue("called", Value.of("Bo"));
        assertEquals(List.of("guest#2: Here."), test.tick());
    }

    @Test
    void aDeeperSleeperFaultsThoughItsStackIsNoLonger() {
        TestStory test = new TestStory("""
                VAR calls = 0
                === shallow ===
                -> padded(0, 0) -> END
                === padded(a, b) ===
                -> wait -> END
                === deep ===
                -> down -> END
                === down ===
                -> further -> END
                === further ===
                -> wait -> END
                === wait ===
                ~ SLEEP_UNTIL(fall(calls))
                ->->
                === function fall(n) ===
                { n > 1:
                  ~ return fall(n - 1)
                }
                ~ return false
                """, Limits.defaults().withCallDepth(8));
        test.story.spawn("shallow");
        test.story.spawn("deep");
        test.settle();
        test.story.queue("calls", Value.of(6));
        assertEquals(List.of("deep faults R0403"), test.tick());
    }

    @Test
    void depthDoesNotSeparateSleepersWhoseConditionCallsNothing() {
        TestStory test = new TestStory("""
                VAR level = 0
                === wait(depth) ===
                {depth > 0: -> wait(depth - 1) ->}
                ~ SLEEP_UNTIL(level * level > 9)
                -> END
                """);
        test.story.spawn("wait", Value.of(1));
        test.story.spawn("wait", Value.of(2));
        test.settle();
        long before = test.checks();
        test.story.queue("level", Value.of(1));
        test.tick();
        assertEquals(1, test.checks() - before);
    }

    @Test
    void eachPersistentPolicyRemembersWhatItLastRead() {
        TestStory test = new TestStory(
                "VAR a = 1\n=== idle\n-> DONE\n=== flip\n{a}\n~ a = 3 - a\n-> DONE\n=== function due\n~ return a\n");
        for (int i = 0; i < 2; i++) {
            test.story.spawn("idle").setPolicy(new Policy(Policy.Kind.PERSISTENT, "due", List.of(), "flip"));
        }
        test.tick();
        assertEquals(List.of("idle: 1", "idle#2: 2"), test.tick());
        assertEquals(List.of("idle#2: 1"), test.tick());
    }
}
