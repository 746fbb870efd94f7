package dev.dormouse.js.patch;

import dev.dormouse.js.classlib.Texts;

/** Prints a number without an array of chars. */
public final class IntegerPatch {
    private IntegerPatch() {}

    public static String toString(int value, int radix) {
        return Texts.digits(value, radix);
    }
}
