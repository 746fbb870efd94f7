package dev.dormouse.compiler.internal.report;

import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.Diagnostic.Excerpt;
import dev.dormouse.compiler.Diagnostic.Severity;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The diagnostics of one compilation. The same code at the same position is kept once. */
public final class Diagnostics {
    /** Past this many of one severity, the file is hardly a story, and more would only cost time and memory. */
    private static final int MAX_PER_SEVERITY = 1000;

    private static final int CONTEXT_CHARS = 60;
    private static final int UNDERLINED_CHARS = 80;
    private static final int MESSAGE_CHARS = 2000;
    private static final String CUT = "...";

    private final List<Report> reported = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();
    private final Map<Severity, Integer> counts = new HashMap<>();

    /** Reports a problem. The label, the help and the {@linkplain Report#fix() fix} may be empty. */
    public void report(DiagnosticCode code, Span span, String message, String label, String help, Edit... fix) {
        Severity severity = severityOf(code);
        int count = counts.getOrDefault(severity, 0);
        if (count >= MAX_PER_SEVERITY || !seen.add(code.id() + span.file().name() + ":" + span.start())) {
            return;
        }
        counts.put(severity, count + 1);
        String advice = shorten(help);
        if (count + 1 == MAX_PER_SEVERITY) {
            advice += (help.isEmpty() ? "" : "\n") + "that makes " + MAX_PER_SEVERITY
                    + " like this; any more are not shown";
        }
        Diagnostic diagnostic = new Diagnostic(
                code.id(),
                severity,
                shorten(message),
                span.file().name(),
                span.line(),
                span.column(),
                excerpt(span),
                shorten(label),
                advice);
        reported.add(new Report(diagnostic, span, List.of(fix)));
    }

    public boolean hasErrors() {
        return counts.containsKey(Severity.ERROR);
    }

    /** Whether no more errors will be kept. */
    public boolean isFull() {
        return errorCount() >= MAX_PER_SEVERITY;
    }

    /** Whether no severity has reached its limit, so that nothing has been left out. */
    public boolean isComplete() {
        return !counts.containsValue(MAX_PER_SEVERITY);
    }

    public int count() {
        return reported.size();
    }

    /** What was reported after the first {@code count}, in the order of reporting. */
    public List<Report> after(int count) {
        return List.copyOf(reported.subList(count, reported.size()));
    }

    public int errorCount() {
        return counts.getOrDefault(Severity.ERROR, 0);
    }

    /** Whether something was reported whose code starts like this. */
    public boolean has(String codePrefix) {
        for (Report report : reported) {
            if (report.diagnostic().code().startsWith(codePrefix)) {
                return true;
            }
        }
        return false;
    }

    /** All that was reported, ordered by file and position. */
    public List<Diagnostic> all() {
        List<Diagnostic> all = new ArrayList<>();
        for (Report report : reports()) {
            all.add(report.diagnostic());
        }
        return List.copyOf(all);
    }

    /** The same as {@link #all}, with spans and fixes. */
    public List<Report> reports() {
        List<Report> sorted = new ArrayList<>(reported);
        sorted.sort(new ByPosition());
        return List.copyOf(sorted);
    }

    private static Severity severityOf(DiagnosticCode code) {
        return switch (code.id().charAt(0)) {
            case 'W' -> Severity.WARNING;
            case 'T' -> Severity.TODO;
            default -> Severity.ERROR;
        };
    }

    private static Excerpt excerpt(Span span) {
        SourceFile file = span.file();
        int line = span.line();
        int lineEnd = file.lineEnd(line);
        int end = Math.max(span.start(), Math.min(span.end(), lineEnd));
        return new Excerpt(
                tail(file.text(), file.lineStart(line), span.start(), CONTEXT_CHARS),
                head(file.text(), span.start(), end, UNDERLINED_CHARS),
                head(file.text(), end, lineEnd, CONTEXT_CHARS));
    }

    /** Messages quote the story, and a name can be as long as the file. */
    private static String shorten(String message) {
        return head(message, 0, message.length(), MESSAGE_CHARS);
    }

    private static String head(String text, int start, int end, int maxChars) {
        return end - start <= maxChars + CUT.length()
                ? text.substring(start, end)
                : text.substring(start, boundary(text, start + maxChars)) + CUT;
    }

    private static String tail(String text, int start, int end, int maxChars) {
        return end - start <= maxChars + CUT.length()
                ? text.substring(start, end)
                : CUT + text.substring(boundary(text, end - maxChars), end);
    }

    private static int boundary(String text, int offset) {
        return Character.isLowSurrogate(text.charAt(offset)) ? offset - 1 : offset;
    }

    private static final class ByPosition implements Comparator<Report> {
        @Override
        public int compare(Report first, Report second) {
            Diagnostic a = first.diagnostic();
            Diagnostic b = second.diagnostic();
            int byFile = a.file().compareTo(b.file());
            if (byFile != 0) {
                return byFile;
            }
            return a.line() != b.line() ? Integer.compare(a.line(), b.line()) : Integer.compare(a.column(), b.column());
        }
    }
}
