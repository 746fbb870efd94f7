package dev.dormouse.compiler.internal.report;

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
}
