package dev.dormouse.cli.text;

import java.util.Locale;

/** Escapes untrusted text, so that it cannot control a terminal. */
public final class SafeText {
    private SafeText() {}

    /** Escapes control characters, including line ends, as in {@code <U+001B>}. Tabs stay. */
    public static String of(String text) {
        return escape(text, false);
    }

    /** The same for text of several lines, whose line feeds stay. */
    public static String ofLines(String text) {
        return escape(text, true);
    }

    private static String escape(String text, boolean keepLineFeeds) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            if (!isUnsafe(c) || c == '\t' || (c == '\n' && keepLineFeeds)) {
                safe.appendCodePoint(c);
            } else {
                String digits = Integer.toHexString(c).toUpperCase(Locale.ROOT);
                safe.append("<U+")
                        .append("0000", digits.length(), 4)
                        .append(digits)
                        .append('>');
            }
        }
        return safe.toString();
    }

    /** Control characters, line and paragraph separators, bidirectional overrides and unpaired surrogates. */
    static boolean isUnsafe(int c) {
        return c < ' '
                || (c >= 0x7F && c <= 0x9F)
                || c == 0x2028
                || c == 0x2029
                || c == 0x202D
                || c == 0x202E
                || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE);
    }
}
