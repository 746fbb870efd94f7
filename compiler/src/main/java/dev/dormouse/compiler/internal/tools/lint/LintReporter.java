package dev.dormouse.compiler.internal.tools.lint;

import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Report;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.runtime.internal.program.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the lints' findings into diagnostics, which quote the source where there is one. */
final class LintReporter {
    private static final Diagnostic.Excerpt NO_EXCERPT = new Diagnostic.Excerpt("", "", "");
    private static final String NAME_PART = "[\\p{L}\\p{N}_]";

    private final SourceLines sources;
    private final Diagnostics quoted = new Diagnostics();
    private final List<Diagnostic> unquoted = new ArrayList<>();

    LintReporter(SourceLines sources) {
        this.sources = sources;
    }

    /**
     * Adds a warning.
     *
     * @param subject the words to underline in the position's line
     */
    void add(LintCode code, Position at, String subject, String message, String help) {
        Span line = sources.line(at.file(), at.line()).orElse(null);
        if (line != null) {
            quoted.report(code, find(subject, line), message, "", help);
        } else {
            unquoted.add(new Diagnostic(
                    code.id(),
                    Diagnostic.Severity.WARNING,
                    message,
                    at.file(),
                    at.line(),
                    at.column(),
                    NO_EXCERPT,
                    "",
                    help));
        }
    }

    /** Adds a warning whose fix is to put a line above the position's. */
    void addFixedBy(String lineAbove, LintCode code, Position at, String subject, String message, String help) {
        Span line = sources.line(at.file(), at.line()).orElse(null);
        if (line == null) {
            add(code, at, subject, message, help);
        } else {
            quoted.report(code, find(subject, line), message, "", help, Edit.insertBefore(line, lineAbove + "\n"));
        }
    }

    List<Report> reports() {
        return quoted.reports();
    }

    List<Diagnostic> all() {
        List<Diagnostic> all = new ArrayList<>(quoted.all());
        all.addAll(unquoted);
        all.sort(Comparator.comparing(Diagnostic::file).thenComparingInt(Diagnostic::line));
        return all;
    }

    private static Span find(String subject, Span line) {
        Pattern words = Pattern.compile("(?<!" + NAME_PART + ")" + Pattern.quote(subject) + "(?!" + NAME_PART + ")");
        Matcher found = words.matcher(line.file().text()).region(line.start(), line.end());
        return found.find() ? new Span(line.file(), found.start(), found.end()) : line;
    }
}
