package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Limits;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Under {@code nextLine} each line renews the limits, so blank lines have one of their own. */
class BlankLinesTest {
    /** The sleep never waits, but it ends the line, so that nothing is looked ahead for. */
    private static String blanks(int count) {
        return "~ temp n = 0\n- (top)\n{\" \"}\n~ SLEEP_UNTIL(true)\n~ n++\n{n < " + count + ": -> top}\n";
    }

    private static List<String> codes(TestStory fixture) {
        return fixture.faults.stream().map(Fault::code).toList();
    }

    private static List<String> codesAfterReading(String source) {
        TestStory fixture = new TestStory(source);
        TestStory.lines(fixture.story.main());
        return codes(fixture);
    }

    @Test
    void tenThousandInARowAreTheMost() {
        assertEquals(List.of(), codesAfterReading(blanks(10_000)));
        assertEquals(List.of("R0602"), codesAfterReading(blanks(10_001)));
    }

    @Test
    void wordsStartTheCountAgain() {
        String twice = "-> run ->\nTide.\n-> run ->\n=== run\n" + blanks(9000) + "->->\n";
        assertEquals(List.of(), codesAfterReading(twice));
    }

    @Test
    void soDoesATag() {
        String twice = "-> run ->\n{\" \"} # tide\n-> run ->\n=== run\n" + blanks(5001) + "->->\n";
        assertEquals(List.of(), codesAfterReading(twice));
    }

    @Test
    void aLineThatUsesMuchOfItsTurnCountsAsSeveralWhoeverIsReadInBetween() {
        TestStory fixture = new TestStory(
                blanks(1_000) + "=== talk\nTide.\n-> talk\n", Limits.defaults().withStepsPerTurn(100));
        Flow talker = fixture.story.spawn("talk");
        while (fixture.story.main().nextLine() != null) {
            talker.nextLine();
        }
        assertEquals(List.of("R0602"), codes(fixture));
    }

    @Test
    void waitingStartsTheCountAgain() {
        TestStory fixture = new TestStory("- (top)\n{\" \"}\n~ SLEEP_FOR(1)\n-> top\n");
        for (int i = 0; i < 10_100; i++) {
            assertEquals(List.of(""), TestStory.lines(fixture.story.main()));
            fixture.story.advance(Duration.ofSeconds(1));
            fixture.story.runWakePass();
        }
        assertEquals(List.of(), codes(fixture));
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"{\" \"}", "{\" \"}\n~ f(50)", "{\" \"} #"})
    void endlessLoopFaultsEvenIfTheGameReadsOtherFlowsInBetween(String body) {
        String source = "-> loop\n=== loop\n" + body + "\n-> loop\n=== talk\nTide.\n-> talk\n"
                + "=== function f(n)\n{n > 0:\n~ f(n - 1)\n}\n";
        TestStory fixture = new TestStory(source, Limits.defaults().withStepsPerTurn(200_000));
        Flow talker = fixture.story.spawn("talk");
        for (int lines = 0; fixture.story.main().nextLine() != null; lines++) {
            assertTrue(lines <= 10_000);
            assertEquals("Tide.", talker.nextLine().text());
        }
        assertEquals(List.of("R0602"), codes(fixture));
    }
}
