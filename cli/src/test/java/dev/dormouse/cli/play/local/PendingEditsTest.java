package dev.dormouse.cli.play.local;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Story;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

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
        Story old = InkCompiler.compileText(STORY).program().start(0);
        old.fastForward(Duration.ZERO);
        Story edited = old.reload(InkCompiler.compileText(STORY.replace(text, replacement))
                        .program())
                .story();
        return new PendingEdits(old)
                .in(edited).stream()
                        .map(problem ->
                                problem.text().substring(0, problem.text().indexOf(';')))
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

    @Test
    void aRunningTimerIsReportedOnlyIfItsLengthHasChanged() {
        assertEquals(
                List.of("warning[C0113]: `bell` is asleep here already, and keeps its old timer"),
                warningsFor("60", "2.5"));
        assertEquals(List.of(), warningsFor("// passed", "\nA new line."));
    }
}
