package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import java.util.ArrayList;
import java.util.List;

/** What an editor needs to know about a file's text without parsing it, by the parser's own rules. */
public final class SourceScanner {
    private static final String INCLUDE = "INCLUDE";

    private SourceScanner() {}

    public static boolean isInName(char c) {
        return IdentifierChars.isInName(c);
    }

    /** The comments, in order. */
    public static List<Span> comments(SourceFile file) {
        return new StrippedSource(file).comments();
    }

    /** The paths in the {@code INCLUDE} lines before the first heading. */
    public static List<Span> includes(SourceFile file) {
        StrippedSource source = new StrippedSource(file);
        List<Span> paths = new ArrayList<>();
        for (int line = 0; line < source.length(); line = source.lineEnd(line) + 1) {
            int first = source.skipSpaces(line);
            if (source.has("==", first)) {
                break;
            } else if (source.has(INCLUDE, first) && source.wordEnd(first) == first + INCLUDE.length()) {
                paths.add(source.trimmedSpan(source.skipSpaces(first + INCLUDE.length()), source.lineEnd(first)));
            }
        }
        return paths;
    }
}
