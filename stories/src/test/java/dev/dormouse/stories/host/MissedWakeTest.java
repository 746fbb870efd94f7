package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.value.FaultCode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Situations in which a wake or a change of choices is easily lost. */
class MissedWakeTest {
    private static final long DAY_MILLIS = Duration.ofDays(1).toMillis();

    /** Makes choices live. */
    private static final String SPAWNS = "=== unused ===\n~ SPAWN(-> unused)\n-> DONE\n";

    @Test
    void choicesFollowWhatALineCallbackWroteToTheRunningFlow() {
        TestStory test = new TestStory("""
                #@local
                VAR heard = false
                Hello.
                + {heard} [Ask]
                + {not heard} [Stale]
                - -> END
                """ + SPAWNS);
        test.story.main().nextLines(line -> line.flow().set("heard", Value.of(true)));
        assertEquals(List.of("main offers [Ask]"), test.settle());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "#@local\n"})
    void aSleeperSeesWhatACallbackWroteAsItParked(String mark) {
        TestStory test = new TestStory(mark + """
                VAR go = false
                ~ SPAWN(-> other)
                ~ SLEEP_FOR(0)
                ~ STOP(-> other)
                ~ SLEEP_UNTIL(go)
                Awake.
                -> END
                === other ===
                ~ SLEEP_FOR(100)
                -> DONE
                """);
        test.story.setListener(new StoryListener() {
            @Override
            public void onLine(Line line) {
                test.onLine(line);
            }

            @Override
            public void onEnd(Flow flow) {
                test.story.main().set("go", Value.of(true));
            }
        });
        assertEquals(List.of("main: Awake."), test.settle());
    }

    @Test
    void anErrorFromAQueryLosesNobodysWake() {
        TestStory test = new TestStory("""
                VAR go = false
                EXTERNAL ready()
                ~ SPAWN(-> other)
                ~ SLEEP_UNTIL(go and ready())
                Ready.
                -> END
                === other ===
                ~ SLEEP_UNTIL(go)
                Go.
                -> DONE
                """);
        boolean[] breaks = {false};
        test.story.bindQuery("ready", arguments -> {
            if (breaks[0]) {
                breaks[0] = false;
                throw new AssertionError("once");
            }
            return Value.of(true);
        });
        test.settle();
        breaks[0] = true;
        test.story.queue("go", Value.of(true));
        assertEquals("once", assertThrows(AssertionError.class, test::tick).getMessage());
        assertEquals(List.of("main: Ready.", "other: Go."), test.settle());
    }

    @Test
    void anObserverHearsOfAWriteThoughTheReaderOfLinesThrew() {
        TestStory test = new TestStory("VAR gold = 0\n~ gold = 5\nPaid.\n-> END\n");
        test.story.observe("gold", (name, before, after) -> test.note(name + " is " + after));
        test.story.main().nextLines(line -> {
            throw new IllegalStateException("no screen");
        });
        assertEquals(List.of("gold is 5", "main faults " + FaultCode.HOST_FAILED.id()), test.heard());
    }

    @Test
    void aListenerThatThrowsInAStopFunctionLeavesTheBatchRunning() {
        TestStory test = new TestStory("""
                ~ ON_STOP(-> farewell)
                -> END
                === other ===
                Still here.
                -> DONE
                === function farewell ===
                Goodbye.
                """);
        test.story.spawn("other");
        test.story.setListener(new StoryListener() {
            @Override
            public void onLine(Line line) {
                if (line.text().equals("Goodbye.")) {
                    throw new IllegalStateException("no screen");
                }
                test.onLine(line);
            }

            @Override
            public void onFault(Fault fault) {
                test.onFault(fault);
            }
        });
        assertEquals(List.of("main faults " + FaultCode.HOST_FAILED.id(), "other: Still here."), test.tick());
    }

    @Test
    void aPersistentPolicyTellsAQuerysAnswersApartByWhatItWasAsked() {
        TestStory test = new TestStory("""
                EXTERNAL guards(post)
                === function manned ===
                ~ return guards("north") + guards("south") > 0
                === report ===
                Manned.
                -> DONE
                """);
        String[] post = {"north"};
        test.story.bindQuery("guards", arguments -> Value.of(arguments.get(0).equals(Value.of(post[0])) ? 1 : 0));
        test.story.main().setPolicy(new Policy(Policy.Kind.PERSISTENT, "manned", List.of(), "report"));
        assertEquals(List.of("main: Manned."), test.settle());
        post[0] = "south";
        assertEquals(List.of("main: Manned."), test.settle());
        assertEquals(List.of(), test.settle());
    }

    @Test
    void aPersistentPolicyIgnoresTheOrderOfAListsItems() {
        TestStory test = new TestStory("""
                LIST bag = (rope), (lamp)
                === function packed ===
                ~ return bag ? rope
                === function repack ===
                ~ bag -= rope
                ~ bag += rope
                === report ===
                Packed.
                -> DONE
                """);
        test.story.main().setPolicy(new Policy(Policy.Kind.PERSISTENT, "packed", List.of(), "report"));
        assertEquals(List.of("main: Packed."), test.settle());
        test.story.main().call("repack");
        assertEquals(List.of(), test.settle());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", SPAWNS})
    void aConditionThatChangesATempRunsOnce(String rest) {
        TestStory test = new TestStory("""
                ~ temp t = 0
                + {next(t) == 1} [First]
                - t is {t}.
                -> END
                === function next(ref n) ===
                ~ n++
                ~ return n
                """ + rest);
        assertEquals(List.of("main offers [First]"), test.settle());
        test.story.main().choose(0);
        assertEquals(List.of("main: t is 1."), test.settle());
    }

    @Test
    void aChoiceIsLiveIfTheFunctionThatItReallyCallsIsPure() {
        TestStory test = new TestStory("""
                VAR open = true
                VAR rule = -> is_open
                VAR other = -> slam
                + {rule()} [Enter]
                + [Wait]
                - -> END
                === function is_open ===
                ~ return open
                === function slam ===
                ~ open = false
                """ + SPAWNS);
        assertEquals(List.of("main offers [Enter, Wait]"), test.settle());
        test.story.main().choose(0);
        test.story.set("open", Value.of(false));
        assertEquals(List.of("main is refused Enter", "main now offers [Wait]"), test.settle());
        test.story.queue("open", Value.of(true));
        assertEquals(List.of("main now offers [Enter, Wait]"), test.settle());
    }

    @Test
    void aChoiceInsideAConditionalStaysOnOffer() {
        TestStory test = new TestStory("""
                VAR open = true
                { open:
                  + [Enter] -> END
                }
                + {open} [Knock] -> END
                """ + SPAWNS);
        assertEquals(List.of("main offers [Enter, Knock]"), test.settle());
        test.story.queue("open", Value.of(false));
        assertEquals(List.of("main now offers [Enter]"), test.settle());
    }

    @Test
    void aDeepSleeperMeetsTheDepthLimitThoughAShallowOneWaitsOnTheSame() {
        TestStory test = new TestStory("""
                VAR n = 0
                ~ SPAWN_WITH(-> wait, 0)
                ~ SPAWN_WITH(-> wait, 6)
                === wait(depth) ===
                { depth > 0:
                  -> wait(depth - 1) ->
                }
                ~ SLEEP_UNTIL(dive(n))
                -> DONE
                === function dive(levels) ===
                ~ return levels > 0 and dive_on(levels)
                === function dive_on(levels) ===
                { levels == 0:
                  ~ return false
                }
                ~ return dive_on(levels - 1)
                """, Limits.defaults().withCallDepth(10));
        assertEquals(List.of(), test.settle());
        test.story.queue("n", Value.of(5));
        assertEquals(List.of("wait#2 faults " + FaultCode.DEPTH_LIMIT.id()), test.settle());
        assertEquals(Flow.Status.ASLEEP, test.flow("wait").status());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 7, 30, 3653})
    void aDeadlineIsExactToTheMillisecondAfterSoManyDays(int days) {
        TestStory test = new TestStory("""
                - (again)
                ~ temp d = NOW() + 0.1
                ~ SLEEP_UNTIL(NOW() >= d)
                Due.
                -> again
                """);
        assertEquals(List.of(), test.tick(days * DAY_MILLIS + 7));
        for (int round = 0; round < 3; round++) {
            assertEquals(List.of(), test.tick(99));
            test.story.load(test.story.save());
            assertEquals(List.of("main: Due."), test.tick(1));
        }
    }

    @Test
    void aTurnThatFaultsBeforeItBeginsSpendsNoneOfTheBudget() {
        TestStory test = new TestStory("""
                VAR n = 1
                ~ SPAWN(-> work)
                ~ SLEEP_UNTIL(1 / n == 5)
                === work ===
                { work < 20: -> lap }
                -> DONE
                === lap ===
                -> work
                """);
        test.settle();
        test.story.queue("n", Value.of(0));
        List<Long> spent = new ArrayList<>();
        test.story.tick(Duration.ZERO, (turns, steps) -> !spent.add(steps));
        assertEquals(List.of(0L), spent);
    }
}
