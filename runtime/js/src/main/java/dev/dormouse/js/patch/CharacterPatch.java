package dev.dormouse.js.patch;

import dev.dormouse.js.classlib.Unicode;

/** Leaves TeaVM's Unicode tables out. Its {@code isLetter} and the like call {@code getType}. */
public final class CharacterPatch {
    private CharacterPatch() {}

    public static int getType(int letter) {
        return Unicode.category(letter);
    }

    public static boolean isIdeographic(int letter) {
        return letter >= 0x3006 && Unicode.isIdeograph(letter);
    }

    public static int toLowerCase(int letter) {
        return Unicode.toLowerCase(letter);
    }

    public static int toUpperCase(int letter) {
        return Unicode.toUpperCase(letter);
    }
}
