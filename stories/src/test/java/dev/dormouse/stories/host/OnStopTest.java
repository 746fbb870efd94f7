package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.runtime.Budget;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.Value;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** When an {@code ON_STOP} function runs, if its flow is stopped outside a batch. */
class OnStopTest {
    private final TestStory test = new TestStory("""
            EXTERNAL wave()
            VAR gone = false
            ~ ON_STOP(-> farewell)
            + [Stay] -> END
            === bouncer ===
            ~ STOP("main")
            Go.
            And stay out.
            -> END
            === mourner ===
            ~ SLEEP_UNTIL(gone)
            Alas.
            -> END
            === function farewell ===
            ~ gone = true
            ~ wave()
            === function wave ===
            Farewell.
            """);
    private final Story story = test.story;

    /** The turn that stops it has more lines to give, so the function is left for later. */
    private void stopInATurnThatIsReadLineByLine() {
        test.settle();
        assertEquals("Go.", story.spawn("bouncer").nextLine().text());
    }

    @Test
    void whatItWritesIsRecorded() {
        story.spawn("mourner");
        test.settle();
        long coarse = story.stats().coarsePasses();
        story.main().stop();
        assertEquals(List.of("main: Farewell.", "mourner: Alas."), test.tick());
        assertEquals(coarse, story.stats().coarsePasses());
    }

    @Test
    void oneThatWasLeftRunsBeforeTheNextBatch() {
        stopInATurnThatIsReadLineByLine();
        story.runBatch(Budget.UNLIMITED);
        assertEquals(List.of("main: Farewell.", "bouncer: And stay out."), test.heard());
    }

    @Test
    void aResetDropsOneThatWasLeft() {
        stopInATurnThatIsReadLineByLine();
        story.reset(0);
        test.settle();
        assertEquals(Value.of(false), story.get("gone"));
    }

    @Test
    void itCannotWaitForAnAnswer() {
        story.bindAsync("wave", arguments -> new CompletableFuture<>());
        test.settle();
        story.main().stop();
        assertEquals(
                "an ON_STOP function must answer at once, not wait",
                test.faults.get(0).message());
    }

    @Test
    void observersHearOfItsWritesEvenIfTheListenerThrowsAtItsLine() {
        test.settle();
        story.observe("gone", (name, before, after) -> test.note("gone is " + after));
        story.setListener(new StoryListener() {
            @Override
            public void onLine(Line line) {
                throw new IllegalStateException("no screen");
            }

            @Override
            public void onFault(Fault fault) {
                test.note("fault");
            }
        });
        story.main().stop();
        assertEquals(List.of("gone is true", "fault"), test.heard());
    }
}
