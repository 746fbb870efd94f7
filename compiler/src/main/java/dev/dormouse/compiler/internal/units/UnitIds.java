package dev.dormouse.compiler.internal.units;

import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.source.Span;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives each unit an id: the one that the story spells out, or one made from its knot and its text. */
final class UnitIds {
    static final String TAG = "id:";
    private static final long FNV_OFFSET = 0xcbf29ce484222325L;
    private static final long FNV_PRIME = 0x100000001b3L;

    private UnitIds() {}

    /** Returns the ids that the story spells out, each with its first unit. */
    static Map<String, SourceUnit> reportRepeats(List<SourceUnit> units, Diagnostics diagnostics) {
        Map<String, SourceUnit> taken = new HashMap<>();
        for (SourceUnit unit : units) {
            SourceUnit first = unit.idSpan == null ? null : taken.putIfAbsent(unit.id, unit);
            if (first != null && unit.idSpan != null && !first.span.toString().equals(unit.span.toString())) {
                diagnostics.report(
                        TranslationCode.REPEATED_ID,
                        unit.idSpan,
                        "the id `" + unit.id + "` is already used at " + first.span,
                        "a translation or a recording cannot tell these lines apart",
                        "remove this id; `dormouse translate --write-ids` gives the line a new one");
            }
        }
        return taken;
    }

    static void assign(List<SourceUnit> units, Diagnostics diagnostics) {
        Map<String, SourceUnit> taken = reportRepeats(units, diagnostics);
        Map<String, Integer> repeats = new HashMap<>(2 * units.size());
        for (SourceUnit unit : units) {
            unit.checksum = checksum(unit.text);
            if (unit.idSpan == null) {
                String base = derived(unit);
                do {
                    Integer before = repeats.putIfAbsent(base, 1);
                    unit.id = before == null ? base : base + "-" + (before + 1);
                    if (before != null) {
                        repeats.put(base, before + 1);
                    }
                } while (taken.containsKey(unit.id));
            }
        }
    }

    /** Starts with a word, so that no spreadsheet takes it for a number. */
    private static String derived(SourceUnit unit) {
        if (unit.kind == SourceUnit.Kind.LIST_ITEM) {
            return "list-" + unit.knot + "." + unit.text;
        }
        String prefix = unit.kind == SourceUnit.Kind.STRING ? "string" : unit.knot.isEmpty() ? "top" : unit.knot;
        return prefix.concat("-").concat(HexFormat.of().toHexDigits(unit.checksum));
    }

    /** FNV-1a, folded to 32 bits. Ids and saves depend on it, so it never changes. */
    private static int checksum(String text) {
        long hash = FNV_OFFSET;
        char[] chars = text.toCharArray();
        for (char c : chars) {
            hash = (hash ^ c) * FNV_PRIME;
        }
        return (int) (hash ^ hash >>> 32);
    }

    /** Reads an id from the comment after a line, where a tag would have changed what ink prints. */
    static void readComment(SourceUnit unit) {
        Span comment = commentOf(unit.span);
        int at = comment == null ? -1 : comment.text().lastIndexOf("#" + TAG);
        if (comment != null && at >= 0) {
            String rest = comment.text().substring(at + 1 + TAG.length());
            int length = 0;
            while (length < rest.length() && !Character.isWhitespace(rest.charAt(length))) {
                length++;
            }
            if (length > 0) {
                unit.id = rest.substring(0, length);
                unit.idSpan = new Span(comment.file(), comment.start() + at, comment.end() - rest.length() + length);
            }
        }
    }

    /** From the {@code //} that follows a span on its last line, to the end of that line. */
    static @Nullable Span commentOf(Span span) {
        String source = span.file().text();
        for (int at = span.end(); at + 1 < source.length() && source.charAt(at) != '\n'; at++) {
            if (source.charAt(at) == '/' && source.charAt(at + 1) == '/') {
                return new Span(span.file(), at, span.file().lineEnd(span.file().lineAt(at)));
            }
        }
        return null;
    }
}
