package dev.dormouse.compiler.internal.parse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.SourceLimits;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.syntax.Declaration;
import dev.dormouse.compiler.internal.syntax.Statement;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Every story that ink compiles must parse, into the very pieces of text that are in ink's compiled form. */
class CorpusSyntaxTest {
    private static final String COMPILED = "story.ink.json";

    @TestFactory
    List<DynamicTest> textIsSplitAndTrimmedAsInkDoesIt() throws IOException {
        Path shared = Path.of(System.getProperty("dormouse.root"), "..", "shared");
        boolean present = Files.isDirectory(shared.resolve("corpus"));
        assertTrue(present || System.getenv("CI") == null, "the corpus is missing from " + shared);
        assumeTrue(present, "there is no corpus at " + shared);

        try (Stream<Path> files = Stream.concat(walk(shared, "corpus"), walk(shared, "reports"))) {
            return files.filter(file -> file.endsWith(COMPILED) && Files.exists(file.resolveSibling(Parsed.MAIN)))
                    .sorted()
                    .map(Path::getParent)
                    .map(folder -> dynamicTest(shared.relativize(folder).toString(), () -> check(folder)))
                    .toList();
        }
    }

    @SuppressWarnings("StreamResourceLeak") // Closed with the stream that it is joined into.
    private static Stream<Path> walk(Path shared, String folder) throws IOException {
        return Files.walk(shared.resolve(folder));
    }

    private static void check(Path folder) throws IOException, ReflectiveOperationException {
        Parsed parsed = Parsed.of(SourceResolver.folder(folder), SourceLimits.DEFAULT);
        for (Diagnostic diagnostic : parsed.diagnostics()) {
            assertTrue(diagnostic.severity() != Diagnostic.Severity.ERROR, folder + "\n" + diagnostic.render());
        }
        Set<String> texts = new TreeSet<>();
        Set<String> constants = new TreeSet<>();
        collect(parsed.story(), texts, constants);
        Set<String> expected = compiledTexts(folder.resolve(COMPILED));
        // A constant's text and a list's name are compiled only where they are used.
        constants.retainAll(expected);
        texts.addAll(constants);
        assertEquals(expected, texts, folder.toString());
    }

    private static void collect(Object node, Set<String> texts, Set<String> constants)
            throws ReflectiveOperationException {
        if (node instanceof Statement.Text text) {
            if (!text.isLineEnd()) {
                texts.add(text.text());
            }
        } else if (node instanceof Declaration.Constant constant) {
            collect(constant.value(), constants, constants);
        } else if (node instanceof Declaration.ListDefinition list) {
            constants.add(list.name().text());
        } else if (node instanceof List<?> list) {
            for (Object element : list) {
                collect(element, texts, constants);
            }
        } else if (node instanceof Record) {
            for (RecordComponent component : node.getClass().getRecordComponents()) {
                collect(component.getAccessor().invoke(node), texts, constants);
            }
        }
    }

    private static Set<String> compiledTexts(Path compiled) throws IOException {
        Set<String> texts = new TreeSet<>();
        try (JsonParser json = new JsonFactory().createParser(compiled.toFile())) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (token == JsonToken.VALUE_STRING && json.getText().startsWith("^")) {
                    texts.add(json.getText().substring(1));
                }
            }
        }
        return texts;
    }
}
