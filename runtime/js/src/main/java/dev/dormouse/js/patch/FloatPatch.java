package dev.dormouse.js.patch;

import dev.dormouse.js.classlib.Floats;

/** TeaVM's own parser can be one bit off. */
public final class FloatPatch {
    private FloatPatch() {}

    public static float parseFloat(String text) {
        return Floats.parseFloat(text);
    }
}
