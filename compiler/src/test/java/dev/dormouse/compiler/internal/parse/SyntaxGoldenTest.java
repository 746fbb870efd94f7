package dev.dormouse.compiler.internal.parse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.Goldens;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class SyntaxGoldenTest {
    private static final String CASE = "%% ";
    private static final String TREE = "=> ";

    /** Each story has many mistakes, and the text beside it shows that each is reported, and only once. */
    @TestFactory
    Stream<DynamicTest> mistakesAreExplained() throws IOException {
        return Goldens.list("syntax/mistakes", ".ink").stream()
                .map(story -> dynamicTest(story.getFileName().toString(), () -> checkMistakes(story)));
    }

    private static void checkMistakes(Path story) throws IOException {
        String rendered = Parsed.of(Goldens.read(story)).diagnostics().stream()
                .map(Diagnostic::render)
                .collect(Collectors.joining("\n"));
        Goldens.check(story.resolveSibling(story.getFileName().toString().replace(".ink", ".txt")), rendered);
    }

    /** A case is a line {@code %% name}, a story, and a line {@code => tree}. */
    @TestFactory
    Stream<DynamicTest> storiesBecomeTrees() throws IOException {
        return Goldens.list("syntax/trees", ".txt").stream()
                .map(cases -> dynamicTest(cases.getFileName().toString(), () -> checkTrees(cases)));
    }

    private static void checkTrees(Path cases) throws IOException {
        StringBuilder actual = new StringBuilder();
        StringBuilder story = new StringBuilder();
        for (String line : Goldens.read(cases).lines().toList()) {
            if (line.startsWith(TREE)) {
                Parsed parsed = Parsed.of(story.toString());
                assertEquals(List.of(), parsed.errors(), story.toString());
                actual.append(TREE).append(parsed.tree()).append('\n');
                continue;
            }
            actual.append(line).append('\n');
            if (line.startsWith(CASE)) {
                story.setLength(0);
            } else {
                story.append(line).append('\n');
            }
        }
        Goldens.check(cases, actual.toString());
    }
}
