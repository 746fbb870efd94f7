package dev.dormouse.runtime.internal.sync.room.state;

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
        String name = Normalizer.normalize(wanted, Normalizer.Form.NFC)
                .replaceAll("\\p{Zs}+", " ")
                .strip();
        return name.isEmpty() ? "Guest" : name;
    }

    public static Optional<String> validationError(String name) {
        if (name.codePointCount(0, name.length()) > MAX_CHARACTERS) {
            return Optional.of("a name has at most " + MAX_CHARACTERS + " characters");
        }
        return name.codePoints().allMatch(PlayerNames::isVisible)
                ? Optional.empty()
                : Optional.of("a name cannot hold control characters or invisible ones");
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
