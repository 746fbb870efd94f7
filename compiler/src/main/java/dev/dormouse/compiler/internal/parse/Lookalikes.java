package dev.dormouse.compiler.internal.parse;

import java.text.Normalizer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What word processors and some keyboards type in place of ink's own signs and letters. */
public final class Lookalikes {
    /** The characters from {@code start} up to {@code end} look like {@code meant}. */
    public record Match(int start, int end, String meant) {
        public boolean isArrow() {
            return meant.equals("->") || meant.equals("<-");
        }
    }

    private static final char FIRST_DASH = '\u2010';
    private static final char LAST_DASH = '\u2015';

    private Lookalikes() {}

    /** The sign that starts at an offset, if it stands for one of ink's. */
    public static @Nullable Match signAt(String text, int at) {
        char c = charAt(text, at);
        if (isDash(c) && charAt(text, at + 1) == '>') {
            return new Match(at, at + 2, "->");
        }
        if (c == '<' && isDash(charAt(text, at + 1))) {
            return new Match(at, at + 2, "<-");
        }
        if (isDash(c)) {
            // Two hyphens become one dash, and a single one after a word is left alone.
            boolean step = at > 0 && IdentifierChars.isInName(text.charAt(at - 1)) && endsLine(text, at + 1);
            return new Match(at, at + 1, step ? "--" : "-");
        }
        String meant = switch (c) {
            // The last of each kind is Word's, from its Wingdings font.
            case '→', '⟶', '➔', '➝', '➞', '⇒', '\uF0E0' -> "->";
            case '←', '⟵', '\uF0DF' -> "<-";
            case '≤' -> "<=";
            case '≥' -> ">=";
            case '≠' -> "!=";
            case '×' -> "*";
            case '÷' -> "/";
            default -> isFullWidthSign(c) ? String.valueOf((char) (c - '！' + '!')) : null;
        };
        return meant == null ? null : new Match(at, at + 1, meant);
    }

    static boolean isDash(char c) {
        return (c >= FIRST_DASH && c <= LAST_DASH) || c == '−';
    }

    private static boolean isFullWidthSign(char c) {
        return c >= '！' && c <= '～' && !Character.isLetter(c);
    }

    private static boolean endsLine(String text, int from) {
        int end = from;
        while (IdentifierChars.isSpace(charAt(text, end))) {
            end++;
        }
        return charAt(text, end) == '\n';
    }

    private static char charAt(String text, int at) {
        return at < text.length() ? text.charAt(at) : '\n';
    }

    /** The word around an offset, if it becomes a name once each accent is joined to its letter. */
    static @Nullable Match decomposedNameAt(String text, int at) {
        if (!isForeignLetter(charAt(text, at))) {
            return null;
        }
        int start = at;
        while (start > 0 && isInWord(text.charAt(start - 1))) {
            start--;
        }
        int end = wordEnd(text, at);
        String composed = Normalizer.normalize(text.substring(start, end), Normalizer.Form.NFC);
        for (int i = 0; i < composed.length(); i++) {
            if (!IdentifierChars.isInName(composed.charAt(i))) {
                return null;
            }
        }
        return new Match(start, end, composed);
    }

    /** The end of what a reader would take for one word. */
    public static int wordEnd(String text, int start) {
        int end = start;
        while (isInWord(charAt(text, end))) {
            end++;
        }
        return end;
    }

    private static boolean isInWord(char c) {
        return IdentifierChars.isInName(c) || isForeignLetter(c);
    }

    /** Whether it is a letter or an accent that ink does not allow in a name. */
    static boolean isForeignLetter(char c) {
        int type = Character.getType(c);
        return !IdentifierChars.isInName(c)
                && (Character.isLetter(c)
                        || type == Character.NON_SPACING_MARK
                        || type == Character.COMBINING_SPACING_MARK);
    }

    /** The offset of the quote that closes a single or curly one, on the same line; or -1. */
    static int closingQuote(String text, int open) {
        boolean single = isSingleQuote(text.charAt(open));
        for (int i = open + 1; charAt(text, i) != '\n'; i++) {
            char c = text.charAt(i);
            boolean closes = single
                    ? isSingleQuote(c) && !Character.isLetter(charAt(text, i + 1))
                    : c == '"' || (IdentifierChars.isCurlyQuote(c) && !isSingleQuote(c));
            if (closes) {
                return i;
            }
        }
        return -1;
    }

    static boolean isSingleQuote(char c) {
        return c == '\'' || (c >= '‘' && c <= '‛');
    }

    /** Shows a sign with the number of its odd character, as the eye cannot tell it from the real one. */
    public static String describe(String sign) {
        int odd = sign.codePointAt(sign.startsWith("<") ? 1 : 0);
        return String.format(Locale.ROOT, "`%s` (U+%04X)", sign, odd);
    }
}
