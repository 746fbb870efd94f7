package dev.dormouse.runtime.internal.sync.room.state;

import dev.dormouse.runtime.internal.value.Whitespace;
import java.text.Normalizer;
import java.util.Optional;

/** What a player may be called. A name reaches other people's screens and the log, so it must be plain text. */
public final class PlayerNames {
    private static final int MAX_CHARACTERS = 24;
    private static final int ZERO_WIDTH_NON_JOINER = 0x200C;
    private static final int ZERO_WIDTH_JOINER = 0x200D;

    /** The Hangul fillers and the empty Braille cell, which Unicode counts as letters and a symbol. */
    private static final String BLANK_LETTERS = "\u115F\u1160\u3164\uFFA0\u2800";

    private PlayerNames() {}

    public static String normalize(String wanted) {
        String name = Whitespace.strip(
                Normalizer.normalize(wanted, Normalizer.Form.NFC).replaceAll("\\p{Zs}+", " "));
        return name.isEmpty() ? "Guest" : name;
    }

    public static Optional<String> validationError(String name) {
        if (name.codePointCount(0, name.length()) > MAX_CHARACTERS) {
            return Optional.of("a name has at most " + MAX_CHARACTERS + " characters");
        }
        return name.codePoints().allMatch(PlayerNames::isVisible)
                        && !appearance(name).isEmpty()
                ? Optional.empty()
                : Optional.of("a name cannot hold control characters or invisible ones");
    }

    /** The same for two names that differ only in case, spacing or letter forms, or in characters that leave no mark. */
    static String appearance(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKD);
        StringBuilder seen = new StringBuilder();
        for (int i = 0; i < plain.length(); i += Character.charCount(plain.codePointAt(i))) {
            int codePoint = plain.codePointAt(i);
            if (codePoint != ' ' && !leavesNoMark(codePoint)) {
                seen.appendCodePoint(Character.toLowerCase(Character.toUpperCase(codePoint)));
            }
        }
        return seen.toString();
    }

    /** Unicode's default-ignorable code points: joiners, variation selectors and the like. */
    private static boolean leavesNoMark(int c) {
        return Character.getType(c) == Character.FORMAT
                || c == 0x034F
                || c == 0x2065
                || (c >= 0x17B4 && c <= 0x17B5)
                || (c >= 0x180B && c <= 0x180F)
                || (c >= 0xFE00 && c <= 0xFE0F)
                || (c >= 0xFFF0 && c <= 0xFFF8)
                || (c >= 0xE0000 && c <= 0xE0FFF);
    }

    private static boolean isVisible(int codePoint) {
        return switch (Character.getType(codePoint)) {
            case Character.CONTROL, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> false;
            // Persian spelling and many emoji need the joiners.
            case Character.FORMAT -> codePoint == ZERO_WIDTH_NON_JOINER || codePoint == ZERO_WIDTH_JOINER;
            default -> BLANK_LETTERS.indexOf(codePoint) < 0;
        };
    }
}
