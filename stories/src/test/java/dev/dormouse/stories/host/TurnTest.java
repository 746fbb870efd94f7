package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.FlowExtras;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How a turn begins and ends, and the order in which its effects reach the game. */
class TurnTest {
    private static final String IDLER = """
            === idler ===
            ~ SLEEP_UNTIL(false)
            -> DONE
            """;

    private static void onEnd(Story story, Consumer<Flow> reaction) {
        story.setListener(new StoryListener() {
            @Override
            public void onEnd(Flow flow) {
                reaction.accept(flow);
            }
        });
    }

    @Test
    void aLineKnowsItsTextInEachLanguageAndHowItEnded() {
        Story story = TestStory.start("Tide.\nTurn<>\n~ SLEEP_FOR(1)\n");
        Line line = story.nextLine();
        assertEquals(List.of("Tide.", "Tide."), List.of(line.toString(), line.text("")));
        assertEquals(1, line.ids().size());
        assertTrue(line.endsWithNewline());
        assertFalse(story.nextLine().endsWithNewline());
    }

    @Test
    void aWarningReachesTheListener() {
        TestStory test = new TestStory("-> late\n~ temp t = 1\n- (late) {t}\n");
        test.tick();
        assertEquals(List.of("main"), test.warnings.stream().map(Fault::flow).toList());
    }

    @Test
    void aListenerCannotTakeTheNameThatASpawnWasPromised() {
        Story story = TestStory.start("""
                VAR name = ""
                ~ STOP(-> idler)
                ~ name = SPAWN_WITH(-> worker, "story")
                -> DONE
                === worker(who) ===
                ~ SLEEP_UNTIL(false)
                -> DONE
                """ + IDLER);
        story.spawn("idler");
        List<String> hired = new ArrayList<>();
        onEnd(story, ended -> {
            if (ended.name().equals("idler")) {
                hired.add(story.spawn("worker", Value.of("game")).name());
            }
        });
        story.tick(Duration.ZERO);
        assertEquals(Value.of("worker"), story.get("name"));
        assertEquals(List.of("worker#2"), hired);
    }

    @Test
    void aListenerMayWakeTheFlowThatIsFallingAsleep() {
        Story story = TestStory.start("""
                EXTERNAL ready()
                #@local
                VAR told = false
                ~ STOP(-> idler)
                ~ SLEEP_UNTIL(told and ready())
                -> END
                """ + IDLER);
        story.bindQuery("ready", arguments -> Value.of(true), story.newSignal());
        story.spawn("idler");
        onEnd(story, ended -> story.main().set("told", Value.of(true)));
        story.tick(Duration.ZERO);
        story.tick(Duration.ZERO);
        assertEquals(Flow.Status.ENDED, story.main().status());
    }

    @Test
    void anAnswerThatIsReadyAtOnceDoesNotBreakALine() {
        Story story = TestStory.start("EXTERNAL fetch()\nIt is {fetch()}.\n");
        story.bindAsync("fetch", arguments -> CompletableFuture.completedFuture(Value.of(4)));
        assertEquals("It is 4.", story.nextLine().text());
    }

    @Test
    void aFutureThatThrowsEndsOnlyItsOwnFlow() {
        TestStory test = new TestStory("EXTERNAL fetch()\n{fetch()}\n=== other ===\nStill here.\n-> END\n");
        test.story.bindAsync("fetch", arguments -> new CompletableFuture<Value>() {
            @Override
            public CompletableFuture<Value> whenComplete(BiConsumer<? super Value, ? super Throwable> action) {
                throw new UnsupportedOperationException();
            }
        });
        test.story.spawn("other");
        assertThrows(UnsupportedOperationException.class, test::tick);
        assertEquals(Flow.Status.FAULTED, test.story.main().status());
        assertEquals(List.of("other: Still here."), test.tick());
    }

    @Test
    void aFlowThatIsStoppedBetweenTwoLinesStaysStopped() {
        TestStory test = new TestStory("One.\nTwo.\n" + IDLER);
        test.story.nextLine();
        test.story.main().stop();
        test.story.spawn("idler");
        test.tick();
        assertNull(((Fiber) test.story.main()).stack);
    }

    @Test
    void aPolicyAndAnInterruptEachVisitTheKnotAroundTheirStitch() {
        TestStory test = new TestStory("""
                ~ DIVERT_WHEN(true, -> house.cellar)
                ~ SLEEP_UNTIL(false)
                === house ===
                -> DONE
                = cellar
                {house}
                -> DONE
                === function always ===
                ~ return true
                """);
        assertEquals(List.of("main: 1"), test.settle());
        test.story.main().setPolicy(new Policy(Policy.Kind.ONCE, "always", List.of(), "house.cellar"));
        assertEquals(List.of("main: 2"), test.settle());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"+ [Go]\n- {TIMED_OUT()}", "~ DIVERT_WHEN(true, -> on)\n+ [Stay] -> END\n=== on\n{TIMED_OUT()}"})
    void aPickOrAnInterruptHasNotTimedOut(String rest) {
        TestStory test = new TestStory("~ SLEEP_UNTIL_OR(false, 1)\n{TIMED_OUT()}\n" + rest + "\n-> END\n");
        test.tick();
        assertEquals("main: true", test.tick(1_000).get(0));
        test.story.choose(0);
        List<String> heard = test.settle();
        assertEquals("main: false", heard.get(heard.size() - 1));
    }

    @Test
    void aSleepWithNoChangedMakesItsFlowNoLarger() {
        TestStory test =
                new TestStory("VAR a = 0\n~ SLEEP_UNTIL(a)\n~ SLEEP_UNTIL(CHANGED(a))\n~ SLEEP_UNTIL(a == 0)\n");
        Fiber flow = (Fiber) test.story.main();
        test.settle();
        assertSame(FlowExtras.NONE, flow.extras);
        for (int a = 1; a <= 2; a++) {
            test.story.set("a", Value.of(a));
            test.settle();
        }
        assertEquals(0, flow.extras.baselines.size());
    }
}
