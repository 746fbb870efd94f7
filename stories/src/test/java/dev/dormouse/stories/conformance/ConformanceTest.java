package dev.dormouse.stories.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.dormouse.compiler.Compilation;
import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Every recorded case, in every form and under every driver. */
class ConformanceTest {
    private static final String MAIN_FILE = "story.ink";

    @TestFactory
    Stream<DynamicTest> storiesPlayAsInInk() {
        return Corpus.cases().stream()
                .flatMap(folder -> Stream.of(Form.values())
                        .filter(form -> form.existsFor(folder.resolve(MAIN_FILE)))
                        .map(form -> dynamicTest(Corpus.nameOf(folder) + " " + form, () -> check(folder, form))));
    }

    static void check(Path folder, Form form) throws IOException {
        Recording recording = Recording.of(folder);
        if (form == Form.SOURCE) {
            checkDiagnostics(folder, recording);
        }
        if (recording.playthroughs().isEmpty()) {
            return;
        }
        Program program = form.load(folder.resolve(MAIN_FILE));
        for (Recording.Playthrough playthrough : recording.playthroughs()) {
            for (Driver driver : Driver.values()) {
                new Replay(program, recording.externals(), playthrough, driver, Corpus.nameOf(folder) + ", " + form)
                        .check();
            }
        }
    }

    /** They are compared as sets of severity and line. We may give warnings that ink does not. */
    private static void checkDiagnostics(Path folder, Recording recording) throws IOException {
        Set<String> theirs = new TreeSet<>();
        for (Recording.RecordedDiagnostic report : recording.diagnostics()) {
            theirs.add(report.severity() + " " + (report.file() == null ? MAIN_FILE : report.file()) + ":"
                    + report.line());
        }
        Compilation compilation = InkCompiler.compile(folder.resolve(MAIN_FILE));
        Set<String> ours = new TreeSet<>();
        StringBuilder rendered = new StringBuilder(Corpus.nameOf(folder) + "\n");
        for (Diagnostic diagnostic : compilation.diagnostics()) {
            String report = diagnostic.severity().name().toLowerCase(Locale.ROOT) + " " + diagnostic.file() + ":"
                    + diagnostic.line();
            if (diagnostic.severity() != Diagnostic.Severity.WARNING || theirs.contains(report)) {
                ours.add(report);
                rendered.append(diagnostic.render());
            }
        }
        assertEquals(theirs, ours, rendered::toString);
        assertEquals(theirs.stream().noneMatch(report -> report.startsWith("error")), compilation.succeeded());
    }
}
