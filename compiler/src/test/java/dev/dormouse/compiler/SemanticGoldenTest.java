package dev.dormouse.compiler;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class SemanticGoldenTest {
    /** Each story has many mistakes, and the text beside it shows that each is reported, and only once. */
    @TestFactory
    Stream<DynamicTest> mistakesAreExplained() throws IOException {
        return Goldens.list("semantics", ".ink").stream()
                .map(story -> dynamicTest(story.getFileName().toString(), () -> check(story)));
    }

    private static void check(Path story) throws IOException {
        String rendered = InkCompiler.compile(story).diagnostics().stream()
                .map(Diagnostic::render)
                .collect(Collectors.joining("\n"));
        Goldens.check(Path.of(story.toString().replaceFirst("ink$", "txt")), rendered);
    }
}
