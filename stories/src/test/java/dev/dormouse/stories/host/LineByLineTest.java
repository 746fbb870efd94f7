package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryException;
import dev.dormouse.runtime.Value;
import java.util.List;
import org.junit.jupiter.api.Test;

class LineByLineTest {
    @Test
    void aVariableIsAsOfTheEndOfTheLineJustGiven() {
        Story story = TestStory.start("""
                VAR gold = 1
                First.
                ~ gold = 2
                Second.
                ~ gold = 3
                <> Glued.
                ~ gold = 4
                Third.
                """);
        assertEquals("First.", story.nextLine().text());
        assertEquals(Value.of(1), story.get("gold"));
        assertEquals("Second. Glued.", story.nextLine().text());
        assertEquals(Value.of(3), story.get("gold"));
        assertEquals("Third.", story.nextLine().text());
        assertEquals(Value.of(4), story.get("gold"));
        assertNull(story.nextLine());
    }

    @Test
    void aWriteBetweenTwoLinesChangesTheSecond() {
        Story story = TestStory.start("""
                VAR name = "stranger"
                Hello.
                ~ name = name + "!"
                You are {name}
                """);
        story.nextLine();
        story.set("name", Value.of("Ada"));
        assertEquals("You are Ada!", story.nextLine().text());
    }

    @Test
    void lookingAheadTakesBackCountsDrawsLocalsAndSpawns() {
        String source = """
                #@local
                VAR mood = 0
                First.
                ~ mood++
                ~ SPAWN(-> other)
                -> next
                === next ===
                {RANDOM(1, 1000)} {one|two} {mood} {next}
                -> DONE
                === other ===
                -> DONE
                """;
        Story story = TestStory.start(source);
        story.nextLine();
        assertEquals(0, story.main().visitCount("next"));
        assertEquals(Value.of(0), story.main().get("mood"));
        assertEquals(1, story.flows().size());

        assertEquals("547 one 1 1", story.nextLine().text());
        assertEquals(List.of("other"), story.flows().stream().map(Flow::name).toList());
    }

    @Test
    void lookingAheadTakesBackFramesThatItLeftOrWroteThroughARef() {
        Story story = TestStory.start("""
                ~ temp count = 0
                -> outer(count) ->
                Counted {count}.
                -> END
                === outer(ref count) ===
                ~ temp own = 10
                -> inner(count) ->
                ~ own++
                Outer {own}.
                ->->
                === inner(ref count) ===
                Inner.
                ~ count++
                ->->
                """);
        assertEquals(List.of("Inner.", "Outer 11.", "Counted 1."), TestStory.lines(story.main()));
    }

    @Test
    void flowsCanBeReadInTurns() {
        Story story = TestStory.start("""
                -> count("a")
                === count(name) ===
                {name}1
                {name}2
                -> DONE
                """);
        Flow other = story.spawnNamed("other", "count", Value.of("b"));
        assertEquals("a1", story.nextLine().text());
        assertEquals("b1", other.nextLine().text());
        assertEquals("a2", story.nextLine().text());
        assertEquals("b2", other.nextLine().text());
    }

    @Test
    void aTurnBegunLineByLineIsFinishedByTheBatch() {
        TestStory fixture = new TestStory("One.\nTwo.\nThree.\n");
        fixture.story.nextLine();
        assertEquals(List.of("main: Two.", "main: Three."), fixture.tick());
    }

    @Test
    void linesAndChoicesKnowWhereTheyAreWritten() {
        Story story = TestStory.start("""
                -> quay.steps
                === quay ===
                = steps
                The tide is out. # calm
                * [Wait # patient] -> END
                """);
        Line line = story.nextLine();
        assertEquals(List.of("calm"), line.tags());
        assertEquals("quay.steps", line.location().knot());
        assertEquals(4, line.location().line());
        Choice choice = story.choices().get(0);
        assertEquals(List.of("patient"), choice.tags());
        assertEquals("quay.steps", choice.location().knot());
        assertEquals(5, choice.location().line());
    }

    @Test
    void aLineThatIsOneConstantIsNeverCopied() {
        Program program = TestStory.compile("The tide is out.\n");
        assertSame(
                program.start(0).nextLine().text(), program.start(1).nextLine().text());
    }

    @Test
    void theLineBeforeAFaultIsGivenFirst() {
        Story story = TestStory.start("VAR zero = 0\nBefore.\n{1 / zero}\n");
        assertEquals("Before.", story.nextLine().text());
        assertEquals(
                "R0202",
                assertThrows(StoryException.class, story::nextLine).fault().code());
        assertEquals(Flow.Status.FAULTED, story.main().status());
    }

    @Test
    void aSleepEndsTheLineEvenIfItsConditionHolds() {
        Story story = TestStory.start("One <>\n~ SLEEP_UNTIL(true)\n<> two.\n");
        assertEquals(List.of("One", "two."), TestStory.lines(story.main()));
    }
}
