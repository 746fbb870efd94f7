package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ExternalTest {
    private static final String DICE = """
            EXTERNAL roll(sides)
            VAR luck = 0
            Before.
            You roll {roll(6)} with luck {luck}.
            After.
            -> DONE
            === bystander ===
            Watching.
            -> DONE
            """;

    private final TestStory fixture = new TestStory(DICE);
    private final Story story = fixture.story;

    private Value roll(List<Value> arguments) {
        fixture.note("roll " + arguments);
        return Value.of(4);
    }

    @Test
    void runsOnceAndOnlyAfterTheLineBeforeItWasGiven() {
        story.bind("roll", this::roll);
        assertEquals("Before.", story.nextLine().text());
        assertEquals(List.of(), fixture.heard());
        assertEquals(List.of("You roll 4 with luck 0.", "After."), TestStory.lines(story.main()));
        assertEquals(List.of("roll [6]"), fixture.heard());
    }

    @Test
    void runsInStoryOrderInABatch() {
        story.bind("roll", this::roll);
        assertEquals(
                List.of("main: Before.", "roll [6]", "main: You roll 4 with luck 0.", "main: After."), fixture.tick());
    }

    @Test
    void runsOnceInTheTextOfAChoice() {
        Story menu = TestStory.start("EXTERNAL roll(sides)\nBefore.\n* [Take {roll(8)}] -> END\n");
        menu.bind("roll", this::roll);
        assertEquals(List.of("Before."), TestStory.lines(menu.main()));
        assertEquals(List.of("Take 4"), TestStory.choices(menu.main()));
        assertEquals(List.of("roll [8]"), fixture.heard());
    }

    @Test
    void fallsBackToInkWhileUnbound() {
        Story withFallback = TestStory.start(DICE + "=== function roll(sides) ===\n~ return sides\n");
        withFallback.bind("roll", this::roll);
        withFallback.unbind("roll");
        assertEquals(
                "You roll 6 with luck 0.", TestStory.lines(withFallback.main()).get(1));
    }

    @Test
    void faultsWithNeitherBindingNorFallback() {
        assertEquals(List.of("main: Before.", "main faults R0301"), fixture.tick());
        assertTrue(fixture.faults.get(0).message().contains("`roll`"));
    }

    @Test
    void itsExceptionFaultsOnlyTheCallerAndIsKept() {
        RuntimeException thrown = new RuntimeException("no dice");
        story.bind("roll", arguments -> {
            throw thrown;
        });
        story.spawn("bystander");
        assertEquals(List.of("main: Before.", "main faults R0302", "bystander: Watching."), fixture.tick());
        assertSame(thrown, fixture.faults.get(0).cause());
        assertEquals(4, fixture.faults.get(0).location().line());
    }

    @Test
    void mayWriteVariablesAndSpawnFlows() {
        story.bind("roll", arguments -> {
            story.set("luck", Value.of(story.get("luck").asInt() + 2));
            story.spawn("bystander");
            return Value.of(1);
        });
        assertEquals(
                List.of("main: Before.", "main: You roll 1 with luck 2.", "main: After.", "bystander: Watching."),
                fixture.settle());
        assertEquals(0, story.stats().coarsePasses());
    }

    @Test
    void isRefusedWhatWouldUpsetTheTurn() {
        story.bind("roll", arguments -> {
            for (Runnable call : List.<Runnable>of(
                    story::nextLine,
                    story::runWakePass,
                    story.main()::stop,
                    () -> story.tick(Duration.ZERO),
                    () -> story.reset(1),
                    () -> story.main().jumpTo("bystander"))) {
                assertThrows(IllegalStateException.class, call::run);
            }
            return Value.of(2);
        });
        assertEquals(List.of("Before.", "You roll 2 with luck 0.", "After."), TestStory.lines(story.main()));
    }

    @Test
    void aQueryMayOnlyRead() {
        story.bindQuery("roll", arguments -> {
            story.set("luck", Value.of(1));
            return Value.of(1);
        });
        fixture.tick();
        assertEquals(IllegalStateException.class, fixture.faults.get(0).cause().getClass());
        assertEquals(Value.of(0), story.get("luck"));
    }

    @Test
    void aPromiseParksOnlyItsFlowUntilTheTickAfterItCompletes() throws InterruptedException {
        CompletableFuture<Value> answer = new CompletableFuture<>();
        story.bindAsync("roll", arguments -> answer);
        story.spawn("bystander");
        assertEquals(List.of("main: Before.", "bystander: Watching."), fixture.settle());
        assertEquals(Flow.Status.AWAITING, story.main().status());
        assertEquals("roll", story.main().waits().get(0).source());

        Thread elsewhere = new Thread(() -> answer.complete(Value.of(5)));
        elsewhere.start();
        elsewhere.join();

        assertEquals(List.of(), fixture.heard());
        assertEquals(List.of("main: You roll 5 with luck 0.", "main: After."), fixture.tick());
    }

    @Test
    void aPromiseCanParkAFlowInsideAFunctionInsideAString() {
        Story nested = TestStory.start("""
                EXTERNAL ask()
                ~ temp text = "<{1 + wrap()}>"
                Got {text}.
                === function wrap() ===
                ~ return 10 * ask()
                """);
        CompletableFuture<Value> answer = new CompletableFuture<>();
        nested.bindAsync("ask", arguments -> answer);
        assertNull(nested.nextLine());
        answer.complete(Value.of(4));
        assertEquals("Got <41>.", nested.nextLine().text());
    }

    @Test
    void aBrokenPromiseFaultsItsFlowWithTheCause() {
        RuntimeException thrown = new RuntimeException("offline");
        story.bindAsync(
                "roll",
                arguments -> CompletableFuture.<Value>failedFuture(thrown).thenApply(value -> value));
        assertEquals(List.of("main: Before.", "main faults R0302"), fixture.settle());
        assertSame(thrown, fixture.faults.get(0).cause());
        assertEquals(4, fixture.faults.get(0).location().line());
    }

    @Test
    void anAnswerForAFlowThatHasMovedOnIsDropped() {
        CompletableFuture<Value> answer = new CompletableFuture<>();
        story.bindAsync("roll", arguments -> answer);
        fixture.tick();
        story.main().jumpTo("bystander");
        answer.complete(Value.of(5));
        assertEquals(List.of("main: Watching."), fixture.settle());
    }

    @Test
    void askingOneFlowForALineLeavesTheOthersAnswersForThePass() {
        TestStory pair = new TestStory("EXTERNAL ask()\n-> DONE\n=== asker ===\nGot {ask()}.\n-> DONE\n");
        pair.story.bindAsync("ask", arguments -> CompletableFuture.completedFuture(Value.of(4)));
        Flow first = pair.story.spawn("asker");
        Flow second = pair.story.spawn("asker");
        pair.tick();
        assertEquals("Got 4.", first.nextLine().text());
        assertEquals(Flow.Status.AWAITING, second.status());
        assertEquals(List.of("asker#2: Got 4."), pair.tick());
    }

    @Test
    void anActionFindsTheFlowsThatWereSpawnedBeforeIt() {
        TestStory roll =
                new TestStory("EXTERNAL count()\n~ SPAWN(-> guard)\n{count()}\n-> DONE\n=== guard ===\n-> DONE\n");
        roll.story.bind("count", arguments -> Value.of(roll.story.flows().size()));
        assertEquals("main: 2", roll.tick().get(0));
    }
}
