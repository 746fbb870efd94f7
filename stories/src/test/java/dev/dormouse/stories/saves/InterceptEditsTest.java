package dev.dormouse.stories.saves;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.LoadReport;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.stories.conformance.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.TestFactory;

/** Edits a published story in memory, and compares each load with where the source's lines really went. */
class InterceptEditsTest {
    private static final int[] PICKS_BEFORE_SAVING = {2, 10, 20, 35, 60};

    private static String source;
    private static List<Story> savedStories;

    private static void playOriginal() throws IOException {
        Path folder = Corpus.cases().stream()
                .filter(path -> path.endsWith("the-intercept"))
                .findFirst()
                .orElseThrow();
        source = Files.readString(folder.resolve("story.ink")).replace("\uFEFF", "");
        Program original = InkCompiler.compileText(source).program();
        savedStories = IntStream.of(PICKS_BEFORE_SAVING)
                .mapToObj(picks -> EditedLoad.playedTo(original, picks + 1, picks))
                .toList();
    }

    private static List<EditedLoad> loadAfterEdit(UnaryOperator<EditableSource> edit, int seed) throws IOException {
        if (savedStories == null) {
            playOriginal();
        }
        EditableSource edited = edit.apply(new EditableSource(source, seed));
        Program program = InkCompiler.compileText(edited.source()).program();
        return savedStories.stream()
                .map(story -> new EditedLoad(story, edited, program))
                .toList();
    }

    private static DynamicTest row(String name, UnaryOperator<EditableSource> edit, LoadReport.Kind... notesAllowed) {
        return dynamicTest(name, () -> {
            for (EditedLoad load : loadAfterEdit(edit, 1)) {
                assertTrue(load.report.storyChanged());
                assertEquals(List.of(), load.misplaced, load::toString);
                assertEquals(List.of(), load.lost, load::toString);
                assertEquals(load.survivingMenu(), load.menu(), load::toString);
                for (LoadReport.Note note : load.report.notes()) {
                    assertTrue(List.of(notesAllowed).contains(note.kind()), note::toString);
                }
                for (Program.Variable variable : load.before.program().variables()) {
                    assertEquals(load.before.get(variable.name()), load.after.get(variable.name()));
                }
            }
        });
    }

    @TestFactory
    List<DynamicTest> everyCountAndWaitingChoiceIsFoundAgain() {
        LoadReport.Kind guessed = LoadReport.Kind.GUESSED;
        return List.of(
                row("a character is renamed", text -> text.rename("Harris", "Major Blake")),
                row("a fifth of the lines are touched up", text -> text.reword(0.2, 0.3), guessed),
                row("a fifth of the lines are rewritten", text -> text.reword(0.2, 1), guessed),
                row("every line is touched up", text -> text.reword(1, 0.3), guessed),
                row("every word is changed", text -> text.reword(1, 1), guessed),
                row("lines are added", text -> text.addLines(0.3), guessed),
                row("lines are removed", text -> text.removeLines(0.5), guessed),
                row("sequences are added", text -> text.addSequences(0.2), guessed),
                row("choices are added", text -> text.addChoices(0.3)),
                row("choices with the same text as others are added", text -> text.addChoicesSaying("Yes", 0.3)),
                row("choices are removed", text -> text.removeChoices(0.3), LoadReport.Kind.DROPPED),
                row("choices are reordered", text -> text.swapChoices(0.5), guessed),
                row("a knot and a variable are added", EditableSource::addKnotAndVariable),
                row("the knots are reordered", EditableSource::shuffleKnots),
                row("a knot is renamed", text -> text.rename("start", "opening"), guessed),
                row(
                        "a stitch and a label are renamed",
                        text -> text.rename("waited", "later").rename("opts", "hub"),
                        LoadReport.Kind.MOVED,
                        guessed));
    }

    /**
     * With everything at once a count can be lost or misplaced, but never without a note. Not a jqwik property, which
     * would fail rather than be skipped when the corpus is absent.
     */
    @RepeatedTest(15)
    void misplacedOrLostCountsInRandomEditsAreReported(RepetitionInfo run) throws IOException {
        int seed = run.getCurrentRepetition();
        UnaryOperator<EditableSource> edit = text -> text.reword(0.2, 0.3)
                .addLines(0.1)
                .removeLines(0.1)
                .addChoices(0.1)
                .addChoicesSaying("Yes", 0.05)
                .addSequences(0.05)
                .removeChoices(0.1)
                .swapChoices(0.1)
                .addKnotAndVariable()
                .shuffleKnots();
        for (EditedLoad load : loadAfterEdit(edit, seed)) {
            assertTrue(load.guessedLines().containsAll(load.misplaced), load::toString);
            assertTrue(load.lost.isEmpty() || !load.report.notes().isEmpty(), load::toString);
            assertTrue(
                    load.menu().equals(load.survivingMenu())
                            || !load.report.notes().isEmpty(),
                    load::toString);
        }
    }
}
