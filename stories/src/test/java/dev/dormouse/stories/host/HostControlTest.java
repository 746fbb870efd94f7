package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.CallResult;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryException;
import dev.dormouse.runtime.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class HostControlTest {
    private static final String SHOP = """
            # title: Shop
            LIST Tools = rope, (lamp), axe
            VAR gold = 5
            VAR price = 1.5
            VAR next = -> shop
            EXTERNAL roll(sides)
            Outside.
            * [Enter] -> shop("sir")
            === shop(title) ===
            # indoors
            Welcome, {title}. {TURNS()}
            -> DONE
            = back
            - (shelf) Shelves.
            -> DONE
            === function pay(amount) ===
            ~ gold -= amount
            Paid {amount}.
            ~ return gold
            """;

    private final Story story = TestStory.start(SHOP);

    @Test
    void aListPrintsForTheHostAsItDoesInTheStory() {
        Story story = new TestStory("LIST coins = (crown = 5), (dollar = 5), (penny = 1)\n{coins}").story;
        assertEquals("penny, dollar, crown", story.nextLine().text());
        assertEquals("penny, dollar, crown", story.get("coins").toString());
    }

    @Test
    void variablesOfEveryTypeGoBothWays() {
        Program program = story.program();
        assertEquals(program.list("lamp"), story.get("Tools"));
        for (Value value : List.of(
                Value.of(7),
                Value.of(0.25),
                Value.of(true),
                Value.of("text"),
                Value.divert("shop.back.shelf"),
                program.list("Tools.axe", "rope"))) {
            story.set("gold", value);
            assertEquals(value, story.get("gold"));
        }
        assertEquals("rope, axe", story.get("gold").toString());
        assertTrue(story.get("gold").asList().contains("Tools.axe"));
    }

    @Test
    void anEmptiedListKeepsItsOrigins() {
        story.set("Tools", story.program().list());
        assertEquals(List.of("Tools"), story.get("Tools").asList().origins());
    }

    @Test
    void whatTheStoryCannotHoldIsRefusedByName() {
        assertRefused("`silver`", () -> story.set("silver", Value.of(1)));
        assertRefused("`nowhere`", () -> story.queue("next", Value.divert("nowhere")));
        assertRefused("`-> pay`", () -> story.set("next", Value.divert("pay")));
        assertRefused("`gold`", () -> story.set("gold", Value.none()));
        assertRefused("`saw`", () -> story.program().list("saw"));
        assertRefused("takes 1 argument", () -> story.main().jumpTo("shop"));
        assertRefused("is a function", () -> story.spawn("pay", Value.of(1)));
        assertRefused("EXTERNAL flip", () -> story.bind("flip", arguments -> Value.none()));
        assertRefused("none open", () -> story.choose(0));
        assertEquals(List.of("Outside."), TestStory.lines(story.main()));
    }

    private static void assertRefused(String cause, Runnable action) {
        String message =
                assertThrows(IllegalArgumentException.class, action::run).getMessage();
        assertTrue(message.contains(cause), message);
    }

    @Test
    void aFunctionIsEvaluatedWithoutMovingTheFlow() {
        Story twoLines = TestStory.start(SHOP.replace("Outside.", "Outside.\nWith {gold}."));
        twoLines.nextLine();
        assertEquals(new CallResult(Value.of(3), "Paid 2."), twoLines.main().call("pay", Value.of(2)));
        assertEquals("With 3.", twoLines.nextLine().text());
    }

    @Test
    void aFaultInAnEvaluatedFunctionSparesTheFlow() {
        assertThrows(StoryException.class, () -> story.main().call("pay", Value.of("much")));
        assertEquals("Outside.", story.nextLine().text());
    }

    @Test
    void aJumpDropsTheChoicesAndCountsATurn() {
        TestStory.lines(story.main());
        story.main().jumpTo("shop", Value.of("madam"));
        assertEquals(List.of(), story.choices());
        assertEquals(List.of("Welcome, madam. 1"), TestStory.lines(story.main()));
    }

    @Test
    void aJumpRevivesAFinishedFlowAndCountsAllThatItEnters() {
        story.main().stop();
        story.main().jumpTo("shop.back.shelf");
        assertEquals(List.of("Shelves."), TestStory.lines(story.main()));
        for (String path : List.of("shop", "shop.back", "shop.back.shelf")) {
            assertEquals(1, story.main().visitCount(path), path);
        }
    }

    @Test
    void theProgramListsItsParts() {
        Program program = story.program();
        assertEquals(List.of("title: Shop"), program.globalTags());
        assertEquals(
                List.of("shop", "shop.back", "pay"),
                program.knots().stream().map(Program.Knot::path).toList());
        assertEquals(List.of("indoors"), program.knot("shop").orElseThrow().tags());
        assertEquals(List.of("amount"), program.knot("pay").orElseThrow().parameters());
        assertEquals(
                Set.of("Tools", "gold", "price", "next"),
                Set.copyOf(
                        program.variables().stream().map(Program.Variable::name).toList()));
        assertEquals(List.of(new Program.ExternalDeclaration("roll", 1, false)), program.externals());
    }

    @Test
    void aResetGoesBackToTheStartAndKeepsObservers() {
        List<Value> heard = new ArrayList<>();
        story.observe("gold", (name, before, after) -> heard.add(after));
        story.main().call("pay", Value.of(1));
        Flow spawned = story.spawn("shop.back");
        story.tick(Duration.ofSeconds(3));

        story.reset(0);

        assertEquals(List.of(Value.of(4), Value.of(5)), heard);
        assertEquals(Duration.ZERO, story.now());
        assertEquals(0, story.main().visitCount("shop"));
        assertThrows(IllegalStateException.class, () -> spawned.jumpTo("shop.back"));
        assertEquals("shop.back", story.spawn("shop.back").name());
        assertEquals("Outside.", story.nextLine().text());
    }

    @Test
    void noNameIsUsedTwice() {
        story.spawnNamed("shop.back", "shop.back").stop();
        assertEquals("shop.back#2", story.spawn("shop.back").name());
        story.flow("shop.back#2").orElseThrow().stop();
        assertEquals("shop.back#3", story.spawn("shop.back").name());
        assertEquals(Optional.empty(), story.flow("shop.back#2"));
        assertEquals(Optional.empty(), story.flow("shop.back#03"));
        assertRefused("already a flow", () -> story.spawnNamed("main", "shop.back"));
        assertRefused("no #", () -> story.spawnNamed("shop#9", "shop.back"));
    }
}
