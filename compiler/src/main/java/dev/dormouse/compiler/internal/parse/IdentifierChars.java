package dev.dormouse.compiler.internal.parse;

/** Which characters may appear in a name. */
final class IdentifierChars {
    /** The first and last character of each run that ink allows beyond ASCII, in order. */
    private static final char[] LETTERS = {
        0x0080,
        0x024F, // Latin, and with it the non-breaking space and the other signs of Latin-1
        0x0370,
        0x0373,
        0x0376,
        0x0377,
        0x0386,
        0x0386,
        0x0388,
        0x038A,
        0x038C,
        0x038C,
        0x038E,
        0x03A1, // Greek
        0x03A3,
        0x0481,
        0x048A,
        0x04FF, // Greek and Cyrillic
        0x0531,
        0x0556,
        0x0561,
        0x0587,
        0x058F,
        0x06FF, // Armenian, Hebrew and Arabic
        0x3041,
        0x3096,
        0x30A0,
        0x30FC,
        0x4E00,
        0x9FFF,
        0xAC00,
        0xD7AF // kana, CJK ideographs and Hangul
    };

    private IdentifierChars() {}

    static boolean isInName(char c) {
        if (c < 0x80) {
            return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || isDigit(c) || c == '_';
        }
        for (int i = 0; i < LETTERS.length && c >= LETTERS[i]; i += 2) {
            if (c <= LETTERS[i + 1]) {
                return true;
            }
        }
        return false;
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** Ink knows no other white space within a line. */
    static boolean isSpace(char c) {
        return c == ' ' || c == '\t';
    }

    /** Whether a character looks like a space, or like nothing, but is ordinary text to ink. */
    static boolean isLookalikeSpace(char c) {
        return c >= 0x80 && (Character.isSpaceChar(c) || c == 0x200B || c == 0x2060 || c == 0xFEFF);
    }

    static boolean isCurlyQuote(char c) {
        return c >= 0x2018 && c <= 0x201F;
    }

    /**
     * What the lexer sees: beyond ASCII, a letter that is in no keyword, or a sign that means nothing. ANTLR caches its
     * transitions for ASCII only, and is many times slower on the rest.
     */
    static char toAscii(char c) {
        if (c < 0x80) {
            return c;
        }
        return isInName(c) ? 'z' : '`';
    }
}
