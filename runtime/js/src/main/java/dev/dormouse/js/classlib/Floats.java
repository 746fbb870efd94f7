package dev.dormouse.js.classlib;

import java.math.BigDecimal;
import org.teavm.jso.JSBody;

/** Reads a float exactly. TeaVM's own parser can be one bit off. */
public final class Floats {
    private Floats() {}

    public static float parseFloat(String text) {
        String number = text.trim();
        if (!isNumber(number)) {
            throw new NumberFormatException(text);
        }
        double wide = toDouble(number);
        float nearest = round(wide);
        double other = wide + (wide - nearest);
        if (wide == nearest || round(other) != other || Double.isInfinite(other)) {
            return nearest;
        }
        // The double lies halfway between two floats, so the digits that it dropped decide.
        int side = new BigDecimal(number).compareTo(new BigDecimal(wide));
        return side == 0 || (side > 0) == (nearest > other) ? nearest : round(other);
    }

    @JSBody(
            params = "text",
            script = "return /^[+-]?(NaN|Infinity|(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?)$/.test(text);")
    private static native boolean isNumber(String text);

    @JSBody(params = "text", script = "return Number(text);")
    static native double toDouble(String text);

    @JSBody(params = "value", script = "return Math.fround(value);")
    private static native float round(double value);
}
