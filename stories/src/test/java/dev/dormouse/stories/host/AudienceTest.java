package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AudienceTest {
    private static final List<String> PLAYERS = List.of("Ann", "Bob");

    /** Each line of Ann's flow, with who hears it. Bob is in the kitchen. Both ways of reading must agree. */
    private static List<String> heard(String annsPart) {
        List<String> whole = play(annsPart, false);
        assertEquals(whole, play(annsPart, true));
        return whole;
    }

    private static List<String> play(String annsPart, boolean lineByLine) {
        Story story = TestStory.start("""
LIST Rooms = Hall, Kitchen
-> DONE
=== guest ===
#@player
{PLAYER() == "Ann":-> ann}
~ LISTEN(Kitchen)
~ SLEEP_FOR(99)
-> DONE
=== ann ===
""" + annsPart + "\n-> DONE\n");
        story.addPlayer("Bob");
        story.tick(Duration.ZERO);
        Flow ann = story.addPlayer("Ann").get(0);
        List<Line> lines = new ArrayList<>();
        if (lineByLine) {
            for (Line line = ann.nextLine(); line != null; line = ann.nextLine()) {
                lines.add(line);
            }
        } else {
            ann.nextLines(lines::add);
        }
        return lines.stream()
                .map(line -> line.text()
                        + line.tags()
                        + PLAYERS.stream().filter(line::isHeardBy).toList())
                .toList();
    }

    @Test
    void aLineGoesWhereItsFlowSpokeWhenItEnded() {
        assertEquals(
                List.of("One.[][Ann]", "Two.[][Bob]", "Three.[][Ann]"),
                heard("One.\n~ SPEAK_TO(Kitchen)\nTwo.\n~ SPEAK_TO(\"\")\nThree."));
    }

    @Test
    void listeningStartsAfterTheLineBeforeIt() {
        assertEquals(
                List.of("One.[][]", "Two.[][Ann]", "Three.[][]"),
                heard("~ SPEAK_TO(Hall)\nOne.\n~ LISTEN(Hall)\nTwo.\n~ LISTEN(Kitchen)\nThree."));
    }

    @Test
    void glueCarriesALineToItsLaterAudience() {
        assertEquals(List.of("One two.[][Bob]"), heard("One\n~ SPEAK_TO(Kitchen)\n<> two."));
    }

    @Test
    void aTagSendsOneLineAndIsNotOutput() {
        assertEquals(
                List.of("One.[loud][Bob]", "Two.[][Ann]", "Three.[][Ann, Bob]", "Four.[][Bob]"),
                heard("One. #@to {Hall + Kitchen} #loud\nTwo.\n#@to everyone\nThree.\nFour. #@others"));
    }

    @Test
    void eitherTagAloneSendsOnlyItsOwnLine() {
        for (String tag : List.of("#@others", "#@to Kitchen")) {
            assertEquals(List.of("One.[][Bob]", "Two.[][Ann]"), heard("One. " + tag + "\nTwo."));
        }
    }

    @Test
    void aBlankLineIsNotSentWithTheLineAfterIt() {
        assertEquals(
                List.of("One.[][Ann]", "[][Ann]", "Two.[][Bob]"),
                heard("One.\n{\"\"} #{\"\"}\n~ SPEAK_TO(Kitchen)\nTwo."));
    }

    @Test
    void withNoPlayersOnlyMainListens() {
        TestStory test = new TestStory("""
                ~ SPAWN(-> cat)
                ~ SLEEP_FOR(1)
                A mouse. #@to cellar
                -> DONE
                === cat ===
                ~ LISTEN("cellar")
                -> DONE
                """);
        test.settle();
        test.tick(1000);
        assertFalse(test.story.lastLine().orElseThrow().isHeardBy(""));
    }

    @Test
    void gluedLinesKeepTheTagsOfBoth() {
        assertEquals(List.of("One two.[][Bob]"), heard("One #@others\n~ LISTEN(Hall)\n<> two."));
    }

    @Test
    void aLastLineDoesNotPassItsTagOnToTheNextTurn() {
        TestStory test = new TestStory("Psst. #@others\n~ SLEEP_FOR(1)\nAloud.\n");
        assertFalse(test.story.nextLine().isHeardBy(""));
        TestStory.lines(test.story.main());
        test.tick(1000);
        assertTrue(test.story.lastLine().orElseThrow().isHeardBy(""));
    }

    @Test
    void aLineReachesThePlayerOfAFlowThatHasYetToStart() {
        assertEquals(
                List.of("Before.[][]", "After.[][Ann]"),
                heard("Before. #@to pet\n~ SPAWN(-> pet)\nAfter. #@to pet\n-> DONE\n=== pet ==="));
    }

    @Test
    void aLineReachesThePlayerOfAFlowOnlyUntilItIsStopped() {
        assertEquals(
                List.of("One.[][Bob]", "Two.[][]", "Three.[][]"),
                heard("~ SPEAK_TO(\"guest\")\nOne.\n~ STOP(\"guest\")\nTwo.\nThree."));
    }

    @Test
    void glueCarriesALinePastASpawn() {
        assertEquals(List.of("One two.[][Ann]"), heard("One #@to pet\n~ SPAWN(-> pet)\n<> two.\n-> DONE\n=== pet ==="));
    }

    @Test
    void aReaderListensToTheirFlowsButNotToTheirName() {
        assertEquals(
                List.of("One.[][Bob]", "Two.[][]", "Three.[][Ann]"),
                heard("One. #@to guest\nTwo. #@to Bob\nThree. #@to {FLOW()}"));
    }

    @Test
    void theTagsOfALineThatPrintsNothingDoNotReachTheNext() {
        for (String tag : List.of("#@to everyone", "#@others")) {
            for (String before : List.of("", "One.\n", "One. #@to Kitchen\n")) {
                List<String> lines = heard(before + "{false: A bell.} " + tag + "\nSecret.");
                assertEquals("Secret.[][Ann]", lines.get(lines.size() - 1));
            }
        }
    }

    @Test
    void norDoTheyInAFunctionThatHasPrintedNothingYet() {
        String hush = "\n-> DONE\n=== function hush\n{false: A bell.} #@to everyone\n";
        assertEquals(List.of("Secret.[][Ann]"), heard("~ hush()" + hush + "Secret.\n=== other"));
        assertEquals(List.of("Secret.[][Ann]"), heard("{hush()}Secret." + hush + "=== other"));
        assertEquals(List.of("Psst.[][Bob]"), heard("#@to Kitchen\n{hush()}Psst." + hush + "=== other"));
    }

    @Test
    void aFunctionsLastLineGoesWhereItSpoke() {
        String say = "\n-> DONE\n=== function say(text)\n~ SPEAK_TO(Kitchen)\n{text}\n~ SPEAK_TO(\"\")\n=== other";
        assertEquals(
                List.of("One.[][Ann]", "Two.[][Bob]", "Three.[][Ann]"), heard("One.\n~ say(\"Two.\")\nThree." + say));
        assertEquals(List.of("One and two.[][Ann]"), heard("{say(\"One\")} and two." + say));
        assertEquals(List.of("One.[][Ann, Bob]", "Two.[][Ann]"), heard("{say(\"One.\")}#@to everyone\nTwo." + say));
    }

    @Test
    void aTagInsideAStringSendsNothing() {
        String hail = "\n-> DONE\n=== function hail\nHi #@to everyone\n=== other";
        assertEquals(List.of("Secret.[][Ann]"), heard("~ temp text = \"{hail()}\"\n+ -> on\n- (on) Secret." + hail));
        assertEquals(List.of("Secret.[][Ann]"), heard("Secret{\"{hail()}\" != \"\":.}" + hail));
    }

    @Test
    void listeningInAFunctionThatTheGameCallsTakesEffectOnce() {
        Story story = TestStory.start("""
                -> DONE
                === guest ===
                #@player
                + [Call] Hello. #@to Hall
                - -> guest
                === shadow ===
                #@player
                + [Move]
                  ~ LISTEN("Hall")
                - -> shadow
                === function withdraw ===
                ~ LISTEN("Cellar")
                """);
        List<Flow> flows = story.addPlayer("Ann");
        story.tick(Duration.ZERO);
        flows.get(0).call("withdraw");
        flows.get(1).choose(0);
        story.tick(Duration.ZERO);
        flows.get(0).choose(0);
        assertTrue(flows.get(0).nextLine().isHeardBy("Ann"));
    }

    @Test
    void anEmptyListOfChannelsReachesNobody() {
        assertEquals(List.of("One.[][]"), heard("One. #@to {Rooms}"));
    }

    @Test
    void printedTextCannotPassForATag() {
        assertEquals(List.of("One.[@to everyone][Ann]"), heard("~ temp name = \"@to everyone\"\nOne. #{name}"));
    }

    @Test
    void whatAReaderListensToIsSaved() {
        Program program =
                TestStory.compile("~ LISTEN(\"hall\")\n~ SPEAK_TO(\"hall\")\n~ SLEEP_FOR(1)\nOne.\nTwo. #@to attic");
        Story saved = program.start(0);
        saved.tick(Duration.ZERO);
        Story story = program.start(0);
        story.load(saved.save());
        story.advance(Duration.ofSeconds(1));
        story.runWakePass();
        assertTrue(story.main().nextLine().isHeardBy(""));
        assertFalse(story.main().nextLine().isHeardBy(""));
    }
}
