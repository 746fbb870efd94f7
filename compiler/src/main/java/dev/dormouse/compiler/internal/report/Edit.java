package dev.dormouse.compiler.internal.report;

import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;

/** One change to a file's text. An empty span is an insertion, and an empty replacement is a deletion. */
public record Edit(Span span, String replacement) {
    public static Edit insertBefore(Span span, String text) {
        return new Edit(new Span(span.file(), span.start(), span.start()), text);
    }

    public static Edit insertAfter(Span span, String text) {
        return new Edit(new Span(span.file(), span.end(), span.end()), text);
    }

    public static Edit delete(Span span) {
        return new Edit(span, "");
    }

    /** Deletes a span with all that comes before it on its line, and the line end if that comes next. */
    public static Edit deleteLine(Span last) {
        SourceFile file = last.file();
        int end = file.text().startsWith("\n", last.end()) ? last.end() + 1 : last.end();
        return delete(new Span(file, file.lineStart(last.line()), end));
    }

    /** Adds a line below the one on which a span ends, indented like it. */
    public static Edit addLineBelow(Span span, String line) {
        SourceFile file = span.file();
        int last = file.lineAt(Math.max(span.start(), span.end() - 1));
        int start = file.lineStart(last);
        int text = start;
        while (text < file.lineEnd(last) && " \t".indexOf(file.text().charAt(text)) >= 0) {
            text++;
        }
        return insertAfter(
                new Span(file, start, file.lineEnd(last)), "\n" + file.text().substring(start, text) + line);
    }

    /** Replaces the keyword that stands before a name, such as {@code CONST}. */
    public static Edit replaceKeyword(String keyword, Span name, String replacement) {
        int start = name.file().text().lastIndexOf(keyword, name.start() - keyword.length());
        return new Edit(new Span(name.file(), start, name.start()), replacement);
    }
}
