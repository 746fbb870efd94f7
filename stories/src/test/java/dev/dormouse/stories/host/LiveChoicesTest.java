package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.Wait;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LiveChoicesTest {
    private final TestStory fixture = new TestStory("""
            VAR open = false
            VAR bread = true
            -> DONE
            === shop ===
            + {open} [Enter] Inside.
            + {bread} [Buy] Bought.
                ~ bread = false
            - -> DONE
            === well ===
            * [Drink] Drunk.
            * -> dry
            - -> DONE
            = dry
            Dry.
            -> DONE
            === stall ===
            + {bread} [Buy]
            + {CHOICE_COUNT() == 0} [Leave]
            - -> DONE
            === late ===
            <- shop
            ~ SLEEP_FOR(1)
            -> DONE
            """);
    private final Story story = fixture.story;

    @BeforeEach
    void askForLiveChoices() {
        story.enableLiveChoices();
    }

    @Test
    void aChoiceAppearsInItsPlaceAndIsWithdrawn() {
        story.spawn("shop");
        assertEquals(List.of("shop offers [Buy]"), fixture.settle());
        story.queue("open", Value.of(true));
        assertEquals(List.of("shop now offers [Enter, Buy]"), fixture.tick());
        story.set("bread", Value.of(false));
        assertEquals(List.of("shop now offers [Enter]"), fixture.tick());
    }

    @Test
    void theCountOfChoicesFollowsTheWorldToo() {
        story.spawn("stall");
        assertEquals(List.of("stall offers [Buy]"), fixture.settle());
        story.queue("bread", Value.of(false));
        assertEquals(List.of("stall now offers [Leave]"), fixture.tick());
        story.queue("bread", Value.of(true));
        assertEquals(List.of("stall now offers [Buy]"), fixture.tick());
    }

    @Test
    void withNoneLeftAndNoFallbackTheFlowWaits() {
        story.set("bread", Value.of(false));
        Flow shop = story.spawn("shop");
        assertEquals(List.of(), fixture.settle());
        assertEquals(Flow.Status.CHOOSING, shop.status());
        assertEquals(
                List.of("open", "bread"),
                shop.waits().stream().map(Wait::source).toList());
    }

    @Test
    void aChoiceThatAnotherFlowUsedUpGivesWayToTheFallback() {
        Flow first = story.spawn("well");
        story.spawn("well");
        fixture.settle();
        first.choose(0);
        assertEquals(List.of("well: Drunk.", "well#2 now offers []", "well#2: Dry."), fixture.settle());
    }

    @Test
    void aStalePickIsRefusedAndChangesNothing() {
        Flow first = story.spawn("shop");
        Flow second = story.spawn("shop");
        fixture.settle();
        second.choose(0);
        first.choose(0);
        assertEquals(List.of("shop: Bought.", "shop#2 is refused Buy", "shop#2 now offers []"), fixture.settle());
        assertEquals(Flow.Status.CHOOSING, second.status());
    }

    @Test
    void aChoiceIsPickedByIdentityWhereverItHasMoved() {
        Flow shop = story.spawn("shop");
        fixture.settle();
        Choice buy = shop.choices().get(0);
        story.queue("open", Value.of(true));
        fixture.tick();
        assertTrue(shop.choose(buy));
        assertEquals(List.of("shop: Bought."), fixture.tick());
        assertFalse(shop.choose(buy));
    }

    @Test
    void choicesGatheredBeforeASleepAreCheckedAfresh() {
        story.spawn("late");
        fixture.settle();
        story.queue("open", Value.of(true));
        story.queue("bread", Value.of(false));
        fixture.settle();
        assertEquals(List.of("late offers [Enter]"), fixture.tick(1000));
    }

    @Test
    void aPlainStoryKeepsTheChoicesThatItOffered() {
        Story plain = TestStory.start("VAR open = true\n* {open} [Enter] Inside.\n- -> END\n");
        plain.tick(Duration.ZERO);
        plain.queue("open", Value.of(false));
        plain.tick(Duration.ZERO);
        plain.choose(0);
        assertEquals(List.of("Inside."), TestStory.lines(plain.main()));
    }

    @Test
    void choicesThatAreOpenWhenTheHostAsksFollowTheWorldToo() {
        TestStory plain = new TestStory("VAR open = true\n* {open} [Enter]\n* [Leave]\n- -> DONE\n");
        plain.settle();
        plain.story.queue("open", Value.of(false));
        plain.settle();
        plain.story.enableLiveChoices();
        assertEquals(List.of("main now offers [Leave]"), plain.settle());
    }
}
