package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PolicyTest {
    private final TestStory fixture = new TestStory("""
            VAR heat = 0
            VAR wind = 0
            -> DONE
            === busy ===
            ~ SLEEP_FOR(1)
            -> DONE
            === shout ===
            Heat {heat}.
            -> DONE
            === function above(limit) ===
            {heat > 100:
                ~ return wind >= 0
            }
            ~ return heat > limit
            === function stoke() ===
            ~ heat++
            ~ return true
            """);
    private final Story story = fixture.story;

    private void setPolicy(Policy.Kind kind) {
        story.main().setPolicy(new Policy(kind, "above", List.of(Value.of(5)), "shout"));
    }

    /** The temperatures at which the flow woke. */
    private List<Integer> wakesAt(int... temperatures) {
        List<Integer> wakes = new ArrayList<>();
        for (int heat : temperatures) {
            story.queue("heat", Value.of(heat));
            fixture.settle().forEach(line -> wakes.add(heat));
        }
        return wakes;
    }

    @Test
    void onceWakesTheFirstTimeAndIsUsedUp() {
        setPolicy(Policy.Kind.ONCE);
        assertEquals(List.of(6), wakesAt(1, 6, 7, 1, 8));
        assertEquals(Optional.empty(), story.main().policy());
        assertEquals(Flow.Status.DONE, story.main().status());
    }

    @Test
    void persistentWakesForNewValuesOrAfterBeingFalse() {
        setPolicy(Policy.Kind.PERSISTENT);
        assertEquals(List.of(6, 7, 7), wakesAt(1, 6, 6, 7, 1, 7));
    }

    @Test
    void persistentMindsOnlyWhatItReallyRead() {
        setPolicy(Policy.Kind.PERSISTENT);
        wakesAt(6);
        story.queue("wind", Value.of(1));
        assertEquals(List.of(), fixture.settle());
        wakesAt(101);
        story.queue("wind", Value.of(2));
        assertEquals(List.of("main: Heat 101."), fixture.settle());
    }

    @Test
    void aLatchWakesOnEachTurnOfTheCondition() {
        setPolicy(Policy.Kind.LATCH);
        assertEquals(List.of(6, 2, 9), wakesAt(1, 6, 7, 2, 3, 9));
    }

    @Test
    void isCheckedAfreshWhenItsFlowBecomesIdle() {
        story.main().jumpTo("busy");
        setPolicy(Policy.Kind.ONCE);
        assertEquals(List.of(), wakesAt(6));
        fixture.tick(1000);
        assertEquals(Flow.Status.IDLE, story.main().status());
        assertEquals(List.of("main: Heat 6."), fixture.tick());
    }

    @Test
    void cancellingLeavesAnIdleFlowDone() {
        setPolicy(Policy.Kind.LATCH);
        fixture.settle();
        assertEquals("above(5)", story.main().waits().get(0).source());
        story.main().cancelPolicy();
        assertEquals(Flow.Status.DONE, story.main().status());
        assertEquals(List.of(), wakesAt(6));
    }

    @Test
    void anImpureFunctionIsRefused() {
        Policy impure = new Policy(Policy.Kind.ONCE, "stoke", List.of(), "shout");
        assertThrows(IllegalArgumentException.class, () -> story.main().setPolicy(impure));
    }
}
