package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Help;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Ink takes a condition that it cannot read for text, and says nothing. This finds the typo that caused that. */
final class ConditionTypos {
    private ConditionTypos() {}

    /** How to make a condition of the text from {@code start} up to {@code end}; nothing if no typo explains it. */
    static Help repair(StrippedSource source, int start, int end) {
        String written = source.text(start, end);
        List<Lookalikes.Match> typos = find(written);
        StringBuilder repaired = new StringBuilder();
        Set<String> advice = new LinkedHashSet<>();
        List<Edit> edits = new ArrayList<>();
        int copied = 0;
        for (Lookalikes.Match typo : typos) {
            repaired.append(written, copied, typo.start()).append(typo.meant());
            copied = typo.end();
            edits.add(source.replace(start + typo.start(), start + typo.end(), typo.meant()));
            advice.add(adviceFor(written.substring(typo.start(), typo.end()), typo.meant()));
        }
        String condition =
                repaired.append(written, copied, written.length()).toString().strip();
        // Speech in curly quotes, and then a colon, is ordinary prose.
        boolean speech = condition.startsWith("\"") && condition.indexOf('"', 1) == condition.length() - 1;
        return typos.isEmpty() || speech || !LexerLookahead.isExpression(condition)
                ? Help.NONE
                : new Help(String.join("; ", advice), edits);
    }

    private static List<Lookalikes.Match> find(String text) {
        List<Lookalikes.Match> typos = new ArrayList<>();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\'' || IdentifierChars.isCurlyQuote(c)) {
                int close = Lookalikes.closingQuote(text, i);
                if (close < 0) {
                    break;
                }
                for (int quote : new int[] {i, close}) {
                    if (text.charAt(quote) != '"') {
                        typos.add(new Lookalikes.Match(quote, quote + 1, "\""));
                    }
                }
                i = close;
                continue;
            }
            Lookalikes.Match typo = comparisonAt(text, i);
            typo = typo != null ? typo : Lookalikes.signAt(text, i);
            typo = typo != null ? typo : Lookalikes.decomposedNameAt(text, i);
            if (typo != null && (typos.isEmpty() || typos.get(typos.size() - 1).end() <= typo.start())) {
                typos.add(typo);
                i = typo.end() - 1;
            } else if (Lookalikes.isForeignLetter(c)) {
                i = Lookalikes.wordEnd(text, i) - 1;
            }
        }
        return typos;
    }

    /** The run of signs around an offset, if it is a comparison as other languages write it. */
    static Lookalikes.@Nullable Match comparisonAt(String text, int at) {
        int start = at;
        int end = at;
        while (end < text.length() && end - at <= "!==".length() && "=!<>".indexOf(text.charAt(end)) >= 0) {
            end++;
        }
        while (start > 0 && end > at && at - start <= "!==".length() && "=!<>".indexOf(text.charAt(start - 1)) >= 0) {
            start--;
        }
        String meant = switch (text.substring(start, end)) {
            case "=", "===" -> "==";
            case "!==", "<>" -> "!=";
            case "=>" -> ">=";
            case "=<" -> "<=";
            default -> null;
        };
        return meant == null ? null : new Lookalikes.Match(start, end, meant);
    }

    private static String adviceFor(String written, String meant) {
        if (meant.equals("\"")) {
            return written.equals("'")
                    ? "text goes between double quotes"
                    : "replace the curly quotes with straight ones: `\"`";
        } else if (written.equals("=")) {
            return "to compare two values, write `==`";
        } else if (IdentifierChars.isInName(meant.charAt(0))) {
            return "write `" + meant + "`, with each letter as one character";
        }
        return "write `" + meant + "` in place of `" + written + "`";
    }
}
