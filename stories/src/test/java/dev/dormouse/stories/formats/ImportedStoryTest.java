package dev.dormouse.stories.formats;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.compiler.InkImporter;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellNames;
import dev.dormouse.runtime.internal.program.Rows;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** A story of ours, as ink exported it, beside the same story compiled from source. */
class ImportedStoryTest {
    private static final Program COMPILED = Samples.compile("ferry.ink");
    private static final Program IMPORTED =
            InkImporter.importText(Samples.text("ferry.ink.json")).program();

    @Property(tries = 100, seed = "1")
    void playsAsItsSourceDoes(@ForAll int seed) {
        List<String> transcript = Samples.play(COMPILED, seed);
        assertTrue(transcript.get(transcript.size() - 1).startsWith("You land with"), transcript::toString);
        assertEquals(transcript, Samples.play(IMPORTED, seed));
    }

    @Test
    void showsTheHostTheSameStory() {
        assertEquals(knotsOf(COMPILED), knotsOf(IMPORTED));
        assertEquals(variablesOf(COMPILED), variablesOf(IMPORTED));
        assertEquals(COMPILED.externals(), IMPORTED.externals());
        assertEquals(List.of("title: The Ferry"), IMPORTED.globalTags());
    }

    private static List<String> knotsOf(Program program) {
        return program.knots().stream()
                .map(knot -> knot.path() + knot.parameters() + knot.tags() + knot.function())
                .toList();
    }

    private static Set<String> variablesOf(Program program) {
        return program.variables().stream()
                .map(variable -> variable.name() + " = " + variable.declaredValue())
                .collect(Collectors.toSet());
    }

    @Test
    void countsWhatInkDidNotFlag() {
        Story story = IMPORTED.start(0);
        story.main().jumpTo("landing");
        story.nextLines(line -> {});
        assertEquals(1, story.main().visitCount("landing"));
    }

    @Test
    void choicesHaveTheSameRows() {
        List<Set<String>> rows = cellsReadByChoices(IMPORTED);
        assertEquals(cellsReadByChoices(COMPILED), rows);
        assertEquals(Set.of("coins", "paid"), rows.get(0));
    }

    private static List<Set<String>> cellsReadByChoices(Program program) {
        Bytecode bytecode = ((LoadedProgram) program).bytecode();
        Rows rows = ((LoadedProgram) program).rows();
        return bytecode.choices().stream()
                .filter(choice -> choice.condition() != NONE)
                .map(choice -> IntStream.of(rows.reads(rows.ofCondition()[choice.condition()]))
                        .mapToObj(cell -> CellNames.of(bytecode, cell))
                        .collect(Collectors.toSet()))
                .toList();
    }

    @Test
    void choicesCanBeLive() {
        Story story = IMPORTED.start(0);
        story.enableLiveChoices();
        story.tick(Duration.ZERO);
        assertEquals(List.of("Listen", "\"How much?\"", "Load rope", "Ring"), textsOf(story));
        story.queue("coins", Value.of(0));
        story.tick(Duration.ZERO);
        assertEquals(List.of("Listen", "Load rope", "Ring"), textsOf(story));
    }

    private static List<String> textsOf(Story story) {
        return story.choices().stream().map(Choice::text).toList();
    }
}
