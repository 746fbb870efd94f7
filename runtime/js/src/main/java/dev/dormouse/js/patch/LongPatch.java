package dev.dormouse.js.patch;

import dev.dormouse.js.classlib.Texts;

/** Prints a number without an array of chars. */
public final class LongPatch {
    private LongPatch() {}

    public static String toString(long value) {
        return Texts.digits(value);
    }
}
