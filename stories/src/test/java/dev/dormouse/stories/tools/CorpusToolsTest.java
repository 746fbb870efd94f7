package dev.dormouse.stories.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.dormouse.compiler.Compilation;
import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.compiler.InkImporter;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.tools.chart.Chart;
import dev.dormouse.compiler.internal.tools.coverage.InstrumentedStory;
import dev.dormouse.compiler.internal.tools.lint.Lints;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.stories.conformance.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Puts every story of the corpus, as we compile it and as ink does, through the analyses behind the writers' tools. */
class CorpusToolsTest {
    private static final int PICKS = 30;

    @TestFactory
    Stream<DynamicTest> bothFormsAgreeAndPlayTheSameWhenInstrumented() {
        return Corpus.cases().stream()
                .filter(folder -> Files.exists(folder.resolve("story.ink")))
                .filter(folder -> Files.exists(folder.resolve("story.ink.json")))
                .map(folder -> dynamicTest(Corpus.nameOf(folder), () -> compare(folder)));
    }

    private static void compare(Path folder) throws IOException {
        Compilation compiled = InkCompiler.compile(folder.resolve("story.ink"));
        Program imported =
                InkImporter.importJson(folder.resolve("story.ink.json")).program();
        // Ink's JSON does not say which knots are functions, which are never reported as unreachable.
        List<String> expected = new ArrayList<>(lints(compiled.program()));
        imported.knots().stream()
                .filter(Program.Knot::function)
                .forEach(knot -> expected.remove("the story can never reach the knot `" + knot.path() + "`"));
        assertEquals(expected, lints(imported));
        assertEquals(edges(compiled.program()), edges(imported));
        for (Program program : List.of(compiled.program(), imported)) {
            Story instrumented = new InstrumentedStory(program).start(7, Limits.defaults(), address -> {});
            assertEquals(play(program.start(7)), play(instrumented));
        }
    }

    private static List<String> lints(Program program) {
        return Lints.of(program, SourceResolver.of(Map.of())).stream()
                .map(Diagnostic::message)
                .sorted()
                .toList();
    }

    private static List<String> edges(Program program) {
        Chart chart = Chart.of(program, true);
        Map<Integer, String> names = new HashMap<>();
        chart.nodes().forEach(node -> names.put(node.id(), node.id() == 0 ? "" : node.name()));
        return chart.edges().stream()
                .filter(edge -> EnumSet.of(Chart.EdgeKind.DIVERT, Chart.EdgeKind.TUNNEL, Chart.EdgeKind.THREAD)
                        .contains(edge.kind()))
                .map(edge -> names.get(edge.from()) + " " + edge.kind() + " " + names.get(edge.to()))
                .sorted()
                .toList();
    }

    private static List<String> play(Story story) {
        List<String> heard = new ArrayList<>();
        story.setListener(new StoryListener() {
            @Override
            public void onLine(Line line) {
                heard.add(line.text() + line.tags());
            }

            @Override
            public void onFault(Fault fault) {
                heard.add(fault.message());
            }
        });
        Random random = new Random(1);
        story.tick(Duration.ZERO);
        for (int pick = 0; pick < PICKS && !story.choices().isEmpty(); pick++) {
            story.choices().forEach(choice -> heard.add(choice.text()));
            story.choose(random.nextInt(story.choices().size()));
            story.tick(Duration.ZERO);
        }
        return heard;
    }
}
