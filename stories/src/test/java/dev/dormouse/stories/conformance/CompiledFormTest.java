package dev.dormouse.stories.conformance;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.dormouse.compiler.SourceLimits;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.check.Analysis;
import dev.dormouse.compiler.internal.layout.FlowPoint;
import dev.dormouse.compiler.internal.link.Linked;
import dev.dormouse.compiler.internal.parse.StoryParser;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.syntax.StoryNode;
import dev.dormouse.runtime.internal.format.Verifier;
import dev.dormouse.runtime.internal.program.Bytecode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.ThrowingConsumer;

/** What the compiler makes of each story in the corpus, beside what ink's compiler made of it. */
class CompiledFormTest {
    /** The names that ink gives to containers that a writer never sees: branches, elements and start text. */
    private static final Pattern INTERNAL_NAMES = Pattern.compile("b|s\\d*|\\$r\\d|global decl");

    private static Stream<DynamicTest> forEachCase(ThrowingConsumer<Path> check) {
        return Corpus.cases().stream()
                .filter(folder ->
                        Files.exists(folder.resolve("story.ink")) && Files.exists(folder.resolve("story.ink.json")))
                .map(folder -> dynamicTest(Corpus.nameOf(folder), () -> check.accept(folder)));
    }

    @TestFactory
    Stream<DynamicTest> everyLandmarkHasItsPathInInk() {
        return forEachCase(folder -> {
            Set<String> theirs = new TreeSet<>();
            collect(
                    new ObjectMapper()
                            .readTree(folder.resolve("story.ink.json").toFile())
                            .get("root"),
                    "",
                    theirs);
            Set<String> ours = new TreeSet<>();
            for (FlowPoint flowPoint : analyse(folder).layout().flowPoints()) {
                String path = flowPoint.inkPath();
                assertEquals(path.chars().sum(), flowPoint.inkPathSum(), path);
                if (!INTERNAL_NAMES
                        .matcher(path.substring(path.lastIndexOf('.') + 1))
                        .matches()) {
                    ours.add(path);
                }
            }
            assertEquals(theirs, ours, folder.toString());
        });
    }

    @TestFactory
    Stream<DynamicTest> bytecodeIsSoundAndAlwaysTheSame() {
        return forEachCase(folder -> {
            Bytecode first =
                    Linked.of(analyse(folder), new Diagnostics()).generated().bytecode();
            Bytecode second =
                    Linked.of(analyse(folder), new Diagnostics()).generated().bytecode();
            Verifier.verify(first);
            assertArrayEquals(first.code(), second.code());
            assertEquals(first.strings(), second.strings());
            assertEquals(first.counters(), second.counters());
        });
    }

    private static Analysis analyse(Path folder) throws IOException {
        Diagnostics diagnostics = new Diagnostics();
        StoryNode story =
                StoryParser.parse("story.ink", SourceResolver.folder(folder), SourceLimits.DEFAULT, diagnostics);
        Analysis analysis = Analysis.of(story, diagnostics);
        assertFalse(diagnostics.hasErrors(), () -> folder + ": " + diagnostics.all());
        return analysis;
    }

    /** A container is an array whose last element holds its name and its named children. */
    private static void collect(JsonNode container, String prefix, Set<String> paths) {
        int last = container.size() - 1;
        for (int i = 0; i < last; i++) {
            JsonNode child = container.get(i);
            if (child.isArray()) {
                JsonNode name = child.get(child.size() - 1).path("#n");
                boolean isSequence = child.path(1).asText().equals("visit");
                String segment = name.isTextual() ? name.asText() : Integer.toString(i);
                visit(child, prefix, segment, isSequence || name.isTextual(), paths);
            }
        }
        for (Map.Entry<String, JsonNode> named : container.get(last).properties()) {
            if (named.getValue().isArray()) {
                visit(named.getValue(), prefix, named.getKey(), true, paths);
            }
        }
    }

    private static void visit(JsonNode container, String prefix, String segment, boolean notable, Set<String> paths) {
        if (notable && !INTERNAL_NAMES.matcher(segment).matches()) {
            paths.add(prefix + segment);
        }
        collect(container, prefix + segment + ".", paths);
    }
}
