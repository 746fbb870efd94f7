package dev.dormouse.compiler.internal.check;

import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.parse.Lookalikes;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.SemanticCode;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.TreeWalker;
import java.util.ArrayList;
import java.util.List;

/** Finds diverts that are text to ink, because a word processor has changed their arrow. */
final class LookalikeArrows extends TreeWalker {
    private static final int SCAN_LENGTH = 4096;

    private final Section section;
    private final Diagnostics diagnostics;
    private boolean found;

    LookalikeArrows(Section section, Diagnostics diagnostics) {
        this.section = section;
        this.diagnostics = diagnostics;
    }

    /** Whether a text has any sign that looks like an arrow. Most have none, and then their trees need no search. */
    static boolean mayBeIn(String source) {
        char[] part = new char[Math.min(source.length(), SCAN_LENGTH)];
        for (int start = 0; start < source.length(); start += part.length) {
            int length = Math.min(part.length, source.length() - start);
            source.getChars(start, start + length, part, 0);
            for (int i = 0; i < length; i++) {
                Lookalikes.Match sign = part[i] == '<' || part[i] > 0xFF ? Lookalikes.signAt(source, start + i) : null;
                if (sign != null && sign.isArrow()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Reports them, and tells whether there were any. */
    boolean check() {
        weave(section.node().weave());
        return found;
    }

    @Override
    protected void statements(List<Statement> statements) {
        boolean inTag = false;
        for (Statement statement : statements) {
            inTag = statement instanceof Statement.TagStart || (inTag && !(statement instanceof Statement.TagEnd));
            if (statement instanceof Statement.Text text && !text.isLineEnd() && !inTag) {
                search(text.span());
            }
        }
        super.statements(statements);
    }

    /** Prose has arrows too, so one counts only if the text ends with nothing but arrows and the names of places. */
    private void search(Span text) {
        String source = text.file().text();
        for (int i = text.start(); i < text.end(); i++) {
            char c = source.charAt(i);
            if (c == '\\') {
                i++;
            } else if (c == '<' || c > 0xFF) {
                Lookalikes.Match arrow = Lookalikes.signAt(source, i);
                if (arrow != null && arrow.isArrow()) {
                    i = checkChain(text, arrow);
                }
            }
        }
    }

    /** Returns the offset of the last character that it has read. */
    private int checkChain(Span text, Lookalikes.Match first) {
        String source = text.file().text();
        List<Edit> edits = new ArrayList<>();
        boolean named = false;
        int at = first.start();
        for (Lookalikes.Match arrow = first; at < text.end(); arrow = Lookalikes.signAt(source, at)) {
            if (arrow == null || !arrow.isArrow()) {
                return at - 1;
            }
            edits.add(new Edit(new Span(text.file(), arrow.start(), arrow.end()), arrow.meant()));
            at = skipSpaces(text, arrow.end());
            int end = Math.min(Lookalikes.wordEnd(source, at), text.end());
            if (end > at && !isPlace(source.substring(at, end))) {
                return at - 1;
            }
            named |= end > at;
            at = skipSpaces(text, end > at ? targetEnd(text, end) : end);
        }
        boolean inBrackets = at < source.length() && "]\"".indexOf(source.charAt(at)) >= 0;
        // Two arrows alone leave a tunnel.
        if (!inBrackets && (named || (edits.size() == 2 && first.start() == skipSpaces(text, text.start())))) {
            found = true;
            Span span = edits.get(0).span();
            diagnostics.report(
                    SemanticCode.LOOKALIKE_ARROW,
                    span,
                    Lookalikes.describe(span.text()) + " is not ink's `" + first.meant() + "`, so it will be printed",
                    "the story does not go there",
                    "write `" + first.meant() + "`\nif it is meant as text, put a backslash before it",
                    edits.toArray(new Edit[0]));
        }
        return at;
    }

    private boolean isPlace(String name) {
        return name.equals("END") || name.equals("DONE") || section.nearest(name) != null;
    }

    /** Steps over any {@code .stitch} and arguments after a name. */
    private static int targetEnd(Span text, int nameEnd) {
        String source = text.file().text();
        int end = nameEnd;
        while (end + 1 < text.end() && source.charAt(end) == '.' && Lookalikes.wordEnd(source, end + 1) > end + 1) {
            end = Lookalikes.wordEnd(source, end + 1);
        }
        for (int depth = 0; end < text.end() && (depth > 0 || source.charAt(end) == '('); end++) {
            depth += source.charAt(end) == '(' ? 1 : source.charAt(end) == ')' ? -1 : 0;
        }
        return end;
    }

    private static int skipSpaces(Span text, int from) {
        int end = from;
        while (end < text.end() && " \t".indexOf(text.file().text().charAt(end)) >= 0) {
            end++;
        }
        return end;
    }
}
