package dev.dormouse.cli.play.local;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PendingEditsTest {
    private static final String STORY = """
            ~ SPAWN(-> bell)
            The square is empty.
            // passed
            * [Wait by the fountain]
              // ahead
            - Evening comes.
            -> END
            === bell
            ~ SLEEP_FOR(60)
            The bell rings.
            -> bell
            """;

    private static List<String> warningsFor(String text, String replacement) {
        return warningsFor(STORY, text, replacement);
    }

    private static List<String> warningsFor(String source, String text, String replacement) {
        assertTrue(source.contains(text), text);
        Story old = InkCompiler.compileText(source).program().start(0);
        old.fastForward(Duration.ZERO);
        Story edited = old.reload(InkCompiler.compileText(source.replace(text, replacement))
                        .program())
                .story();
        return PendingEdits.inStory(old.program(), edited).stream()
                .map(problem -> problem.text().substring(0, problem.text().indexOf(';')))
                .toList();
    }

    @Test
    void aNewSpawnIsReportedOnlyIfItHasBeenPassed() {
        assertEquals(
                List.of(
                        "warning[C0113]: this new `SPAWN` has been passed already, and does nothing until its line runs"),
                warningsFor("// passed", "~ SPAWN(-> bell)"));
        assertEquals(List.of(), warningsFor("// ahead", "~ SPAWN(-> bell)"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "~ SLEEP_FOR(2 * 60)",
                "CONST PAUSE = 60\n~ SLEEP_FOR(PAUSE)",
                "#@local\nVAR pause = 60\n~ SLEEP_FOR(pause)",
                "VAR pause = 0\n~ pause = 60\n~ SLEEP_FOR(pause)",
                "~ temp half = 60\n~ temp pause = 2 * half\n~ SLEEP_FOR(pause)",
                "~ SLEEP_FOR(RANDOM(1, 60))",
                "~ SLEEP_UNTIL_OR(false, 60 + 1)",
                "~ SLEEP_FOR(pause())\n-> DONE\n=== function pause\n~ return 60",
                "-> nap(60) ->\n-> DONE\n=== nap(seconds)\n~ SLEEP_FOR(seconds)\n->->",
                "~ CHOOSE_WITHIN(60)\n+ [Jump] -> DONE\n+ -> DONE"
            })
    void aTimerIsFollowedToWhereverItsLengthComesFrom(String code) {
        String source = "// first\n-> hall\n=== hall\n" + code + "\n";
        assertEquals(
                List.of("warning[C0113]: `main` is waiting here already, and keeps its old timer"),
                warningsFor(source, "60", "6"));
        assertEquals(
                List.of(), warningsFor(source, "// first", "VAR other = \"x\"\nLIST more = a, b\nHello {other} {a}."));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "VAR due = 0\n-> hall\n=== hall\n~ due = NOW() + 60",
                "-> hall(60)\n=== hall(seconds)\n~ temp due = NOW() + seconds",
                "VAR due = 0\n~ due = 60"
            })
    void soIsAStoredDeadline(String code) {
        String source = "// first\n" + code + "\n~ SLEEP_UNTIL(NOW() >= due)\n-> END\n";
        assertEquals(
                List.of(
                        "warning[C0113]: this new assignment has been passed already, and does nothing until its line runs"),
                warningsFor(source, "60", "6"));
        assertEquals(List.of(), warningsFor(source, "// first", "VAR other = 1\nHello {other}."));
    }

    @Test
    void aStartingValueIsReportedUnlessTheVariableHasItAlready() {
        String source = "VAR gold = 5\n~ gold++\n* [Go] -> END\n";
        assertEquals(
                List.of("warning[C0113]: `gold` keeps the value that it has, whatever it is declared with"),
                warningsFor(source, "5", "50"));
        assertEquals(List.of(), warningsFor(source, "5", "6"));
    }

    @Test
    void aServerIsToldOfEveryLastingEditOutsideNewKnots() {
        String edited =
                STORY.replace("// ahead", "~ SPAWN(-> owl)").replace("60", "6") + "=== owl\n~ SLEEP_FOR(1)\n-> DONE\n";
        Program old = InkCompiler.compileText(STORY).program();
        assertEquals(
                List.of("  at story.ink:5", "  at bell (story.ink:9"),
                PendingEdits.inRooms(old, InkCompiler.compileText(edited).program()).stream()
                        .map(problem -> problem.text().lines().toList().get(1).replaceFirst(":\\d+\\)?$", ""))
                        .toList());
        assertEquals(
                List.of(),
                PendingEdits.inRooms(
                        old, InkCompiler.compileText("Dawn.\n" + STORY).program()));
    }

    @Test
    void aRunningTimerIsReportedOnlyIfItsLengthHasChanged() {
        assertEquals(
                List.of("warning[C0113]: `bell` is waiting here already, and keeps its old timer"),
                warningsFor("60", "2.5"));
        assertEquals(List.of(), warningsFor("// passed", "\nA new line."));
    }
}
