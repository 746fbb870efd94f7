package dev.dormouse.js.patch;

import dev.dormouse.js.classlib.Floats;

/** Leaves {@code BigDecimal} out. */
public final class FloatTextPatch {
    private FloatTextPatch() {}

    static String round(float value, int digits) {
        return Floats.round(value, digits);
    }
}
