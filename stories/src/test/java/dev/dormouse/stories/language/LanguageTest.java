package dev.dormouse.stories.language;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Program;
import dev.dormouse.stories.conformance.Driver;
import dev.dormouse.stories.conformance.Form;
import dev.dormouse.stories.language.TestScript.Directive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Plays each story under {@code src/test/resources/language}, and compares what happens with its comments. */
class LanguageTest {
    private static final Path STORIES =
            Path.of(System.getProperty("dormouse.root"), "stories/src/test/resources/language");

    /** Only ticks wake a flow, so the other drivers skip this folder. */
    private static final Path TICKED = STORIES.resolve("sleeping");

    @TestFactory
    Stream<DynamicTest> storiesDoWhatTheirCommentsSay() throws IOException {
        return stories().stream()
                .map(story -> dynamicTest(STORIES.relativize(story).toString(), () -> check(story)));
    }

    /** Files in deeper folders are there to be included. */
    static List<Path> stories() throws IOException {
        try (Stream<Path> files = Files.walk(STORIES, 2)) {
            return files.filter(file -> file.toString().endsWith(".ink"))
                    .sorted()
                    .toList();
        }
    }

    private static void check(Path story) throws IOException {
        TestScript script = TestScript.of(story);
        List<Directive> warnings = InkCompiler.compile(story).diagnostics().stream()
                .map(diagnostic -> TestScript.warning(diagnostic.code(), diagnostic.line()))
                .toList();
        List<Driver> drivers = story.startsWith(TICKED) ? List.of(Driver.TICKS) : List.of(Driver.values());
        for (Form form : Form.values()) {
            if (!form.existsFor(story)) {
                continue;
            }
            Program program = form.load(story);
            for (Driver driver : drivers) {
                List<Directive> happened = new ArrayList<>(warnings);
                happened.addAll(ScriptRunner.of(program, script, driver));
                assertEquals(
                        lines(script.directives()),
                        lines(happened),
                        STORIES.relativize(story) + ", " + form + ", " + driver);
            }
        }
    }

    private static String lines(List<Directive> directives) {
        return directives.stream().map(directive -> "\n" + directive).collect(Collectors.joining());
    }
}
