package dev.dormouse.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Report;
import dev.dormouse.compiler.internal.tools.lint.Lints;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Each file in {@code fixes} has small stories, between lines of {@code ----}. A line {@code >>>> name} starts another
 * file of the same story. The golden file shows each one's message, and the lines that its fix changed.
 */
class FixesTest {
    private static final String MAIN = "story.ink";

    @TestFactory
    Stream<DynamicTest> oneMistakeGetsOneDiagnosticWhoseFixLeavesNone() throws IOException {
        return Goldens.list("fixes", ".mistakes").stream()
                .map(file -> dynamicTest(file.getFileName().toString(), () -> checkFixes(file)));
    }

    @TestFactory
    Stream<DynamicTest> whatOnlyLooksLikeAMistakeGetsNoDiagnostic() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path file : Goldens.list("fixes", ".correct")) {
            for (String story : stories(file)) {
                tests.add(dynamicTest(story, () -> assertEquals("", render(check(files(story), true)))));
            }
        }
        return tests.stream();
    }

    private static void checkFixes(Path file) throws IOException {
        boolean lints = file.getFileName().toString().startsWith("lints");
        StringBuilder shown = new StringBuilder();
        List<String> failures = new ArrayList<>();
        for (String story : stories(file)) {
            Map<String, String> files = files(story);
            List<Report> reports = check(files, lints);
            shown.append(render(reports));
            if (reports.size() != 1 || reports.get(0).fix().isEmpty()) {
                failures.add("needs one diagnostic, with a fix:\n" + story + render(reports));
                continue;
            }
            Map<String, String> fixed = apply(reports.get(0).fix(), files);
            files.forEach((name, text) -> shown.append(difference(text, fixed.get(name))));
            shown.append('\n');
            String left = render(check(fixed, lints));
            if (!left.isEmpty()) {
                failures.add("is not fixed:\n" + story + left);
            }
        }
        assertEquals("", String.join("\n", failures));
        Goldens.check(Path.of(file.toString().replace(".mistakes", ".txt")), shown.toString());
    }

    private static List<String> stories(Path file) throws IOException {
        List<String> stories = List.of(Goldens.read(file).split("(?m)^----\n", -1));
        assertFalse(stories.contains(""));
        return stories;
    }

    private static Map<String, String> files(String story) {
        Map<String, String> files = new LinkedHashMap<>();
        for (String part : (MAIN + "\n" + story).split("(?m)^>>>> ", -1)) {
            files.put(part.substring(0, part.indexOf('\n')), part.substring(part.indexOf('\n') + 1));
        }
        return files;
    }

    private static List<Report> check(Map<String, String> files, boolean lints) throws IOException {
        Diagnostics diagnostics = new Diagnostics();
        SourceResolver sources = SourceResolver.of(files);
        Compilation compilation = InkCompiler.compile(MAIN, sources, SourceLimits.DEFAULT, diagnostics);
        List<Report> reports = new ArrayList<>(diagnostics.reports());
        if (lints && compilation.succeeded()) {
            reports.addAll(Lints.reports(compilation.program(), sources));
        }
        return reports;
    }

    private static Map<String, String> apply(List<Edit> fix, Map<String, String> files) {
        Map<String, String> fixed = new LinkedHashMap<>();
        files.forEach((name, text) -> {
            StringBuilder out = new StringBuilder();
            int copied = 0;
            for (Edit edit : fix.stream()
                    .filter(each -> each.span().file().name().equals(name))
                    .sorted(Comparator.comparingInt(each -> each.span().start()))
                    .toList()) {
                assertTrue(edit.span().start() >= copied, "edits overlap in " + text);
                out.append(text, copied, edit.span().start()).append(edit.replacement());
                copied = edit.span().end();
            }
            fixed.put(name, out.append(text, copied, text.length()).toString());
        });
        return fixed;
    }

    /** The lines between the first and the last that differ. */
    private static String difference(String before, String after) {
        List<String> old = new ArrayList<>(before.lines().toList());
        List<String> changed = new ArrayList<>(after.lines().toList());
        while (!old.isEmpty() && !changed.isEmpty() && old.get(0).equals(changed.get(0))) {
            old.remove(0);
            changed.remove(0);
        }
        while (!old.isEmpty()
                && !changed.isEmpty()
                && old.get(old.size() - 1).equals(changed.get(changed.size() - 1))) {
            old.remove(old.size() - 1);
            changed.remove(changed.size() - 1);
        }
        StringBuilder out = new StringBuilder();
        old.forEach(line -> out.append("was: ").append(line).append('\n'));
        changed.forEach(line -> out.append(("now: " + line).stripTrailing()).append('\n'));
        return out.toString();
    }

    private static String render(List<Report> reports) {
        StringBuilder out = new StringBuilder();
        reports.forEach(report -> out.append(report.diagnostic().render()));
        return out.toString();
    }
}
