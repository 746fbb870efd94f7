package dev.dormouse.stories.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.LoadReport;
import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.Value;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Interrupts, {@code CHANGED} and {@code CHOOSE_BEST} through a save, also into an edited story. */
class LivingSaveTest {
    private static final String HOUSE = """
            VAR knocks = 0
            VAR post = 0
            -> hall
            === hall ===
            ~ ON_STOP(-> farewell)
            ~ INTERRUPT_WHEN(CHANGED(knocks), -> answer)
            -> doze
            === doze ===
            ~ SLEEP_UNTIL(CHANGED(post))
            The post has come.
            -> END
            === answer ===
            Somebody knocks.
            ~ SLEEP_FOR(1)
            ->->
            === function farewell ===
            Goodbye.
            """;

    private TestStory test = new TestStory(HOUSE);

    private List<String> reload(String edited) {
        String save = test.story.save();
        test = new TestStory(edited);
        return test.story.load(save).notes().stream()
                .map(LoadReport.Note::message)
                .toList();
    }

    private List<String> write(String name, int value) {
        test.story.queue(name, Value.of(value));
        return test.tick();
    }

    private static void assertNoted(String words, List<String> notes) {
        assertTrue(notes.stream().anyMatch(note -> note.contains(words)), notes::toString);
    }

    @ParameterizedTest
    @CsvSource({"knocks, main: Somebody knocks.", "post, main: The post has come."})
    void aChangeThatNoPassHasSeenStillCounts(String variable, String line) {
        test.settle();
        test.story.set(variable, Value.of(1));
        assertEquals(List.of(), reload(HOUSE));
        assertEquals(line, test.tick().get(0));
    }

    @Test
    void soDoesOneThatHasWokenTheFlow() {
        test.settle();
        test.story.set("post", Value.of(1));
        test.story.runWakePass();
        reload(HOUSE);
        assertEquals(List.of("main: The post has come.", "main: Goodbye."), test.tick());
    }

    @Test
    void anInterruptDoesNotFireInsideItsOwnKnot() {
        test.settle();
        write("knocks", 1);
        reload(HOUSE);
        assertEquals(List.of(), write("knocks", 2));
    }

    @Test
    void aConditionWithMoreChangedCountsFromTheLoad() {
        test.settle();
        test.story.set("post", Value.of(1));
        assertNoted(
                "it counts changes from now on",
                reload(HOUSE.replace("CHANGED(post)", "CHANGED(post) or CHANGED(post + 1)")));
        assertEquals(List.of(), test.tick());
        assertEquals("main: The post has come.", write("post", 2).get(0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ~ INTERRUPT_WHEN(CHANGED(knocks), -> answer) | ''
            -> answer)                                   | -> doze)
            """)
    void anInterruptThatHasLostItsLineOrItsKnotIsDisarmed(String line, String replacement) {
        test.settle();
        assertNoted(
                "that interrupt is disarmed",
                reload(HOUSE.replace(line, replacement).replace("= answer =", "= answer(who) =")));
        assertEquals(List.of(), write("knocks", 1));
    }

    @Test
    void aStopFunctionThatNowNeedsAnArgumentIsNotCalled() {
        test.settle();
        assertNoted(
                "nothing is called when the flow ends",
                reload(HOUSE.replace("~ ON_STOP(-> farewell)", "").replace("farewell =", "farewell(who) =")));
        assertEquals(List.of("main: The post has come."), write("post", 1));
    }

    @Test
    void aFlowWhoseSuspendedKnotIsGoneIsDoneWhenItsInterruptReturns() {
        test.settle();
        write("knocks", 1);
        String edited = HOUSE.replace("-> doze", "-> END").replaceFirst("(?s)=== doze.*?-> END\n", "");
        assertNoted("the flow is done when its interrupt returns", reload(edited));
        assertEquals(List.of(), reload(edited));
        assertEquals(List.of("main: Goodbye."), test.tick(1000));
    }

    @Test
    void aSuspendedWaitThatIsDamagedIsRefused() {
        test.settle();
        write("knocks", 1);
        String damaged = test.story.save().replaceFirst("(\"suspended\".*?\"phase\":\")asleep", "$1done");
        assertThrows(SaveException.class, () -> test.story.load(damaged));
    }

    @Test
    void twoInterruptsForOneKnotLoadAsOne() {
        String source = """
                VAR n = 0
                ~ INTERRUPT_WHEN(n == 1, -> aa)
                ~ INTERRUPT_WHEN(n == 2, -> bb)
                ~ SLEEP_FOR(9)
                -> END
                === aa ===
                ->->
                === bb ===
                ->->
                """;
        test = new TestStory(source);
        test.settle();
        assertEquals(2, test.story.main().interrupts().size());
        test.story.load(test.story.save().replace("\"knot\":\"bb\"", "\"knot\":\"aa\""));
        assertEquals(1, test.story.main().interrupts().size());
    }

    @Test
    void aFlowThatWaitsForAStoryletGoesOnWaiting() {
        String source = "VAR open = 0\n~ CHOOSE_BEST()\n+ {open} Tea. -> END\n";
        test = new TestStory(source);
        test.settle();
        reload(source);
        assertEquals(List.of("main: Tea."), write("open", 1));
    }
}
