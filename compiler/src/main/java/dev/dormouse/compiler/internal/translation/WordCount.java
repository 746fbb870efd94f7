package dev.dormouse.compiler.internal.translation;

import dev.dormouse.compiler.internal.units.Piece;
import dev.dormouse.compiler.internal.units.SourceUnit;
import java.util.List;

/** Counts words as a word processor does: what stands between spaces, and each character of Chinese or Japanese. */
public final class WordCount {
    private WordCount() {}

    /** Every branch counts, and each part of a choice counts once. Logic does not. */
    public static int of(SourceUnit unit) {
        StringBuilder text = new StringBuilder();
        append(unit.start(), text);
        append(unit.chosen(), text);
        append(unit.choiceOnly(), text.append(' '));
        int words = 0;
        boolean counted = false;
        for (int c : text.codePoints().toArray()) {
            boolean isWord = Character.isIdeographic(c) || isKana(c);
            words += isWord || (!counted && Character.isLetterOrDigit(c)) ? 1 : 0;
            counted = !isWord
                    && !Character.isWhitespace(c)
                    && !Character.isSpaceChar(c)
                    && (counted || Character.isLetterOrDigit(c));
        }
        return words;
    }

    private static boolean isKana(int c) {
        Character.UnicodeScript script = Character.UnicodeScript.of(c);
        return script == Character.UnicodeScript.HIRAGANA || script == Character.UnicodeScript.KATAKANA;
    }

    private static void append(List<Piece> pieces, StringBuilder text) {
        for (Piece piece : pieces) {
            if (piece instanceof Piece.Text words) {
                text.append(words.text());
            } else if (piece instanceof Piece.Slot slot) {
                for (int branch = 0; branch < slot.branches().size(); branch++) {
                    append(slot.branches().get(branch), text.append(branch == 0 ? "" : " "));
                }
            }
        }
    }
}
