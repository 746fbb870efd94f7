package dev.dormouse.js.classlib;

import org.teavm.jso.JSBody;

/** Turns a float into digits and back, exactly. */
public final class Floats {
    /** The most that JavaScript gives. The few that a tiny float has beyond them cannot decide a rounding. */
    private static final int EXACT_DIGITS = 101;

    private Floats() {}

    public static float parseFloat(String text) {
        String number = text.trim();
        if (!isNumber(number)) {
            throw new NumberFormatException(text);
        }
        double wide = toDouble(number);
        float nearest = toFloat(wide);
        double other = wide + (wide - nearest);
        if (wide == nearest || toFloat(other) != other || Double.isInfinite(other)) {
            return nearest;
        }
        // The double lies halfway between two floats, so the digits that it dropped decide.
        int side = compare(number, wide);
        return side == 0 || (side > 0) == (nearest > other) ? nearest : toFloat(other);
    }

    /** Rounds a positive float half to even, and gives a whole number and a power of ten, as in {@code 125e-2}. */
    public static String round(float value, int digits) {
        String exact = exponential(value, EXACT_DIGITS);
        int whole = Integer.parseInt(exact.substring(0, digits));
        int mark = exact.indexOf('e');
        int side = compare("0." + exact.substring(digits, mark), 0.5);
        boolean up = side > 0 || (side == 0 && whole % 2 == 1);
        return (up ? whole + 1 : whole) + "e" + (Integer.parseInt(exact.substring(mark + 1)) - digits + 1);
    }

    @JSBody(
            params = {"value", "digits"},
            script = "return value.toExponential(digits - 1).replace('.', '');")
    private static native String exponential(double value, int digits);

    /** Compares a decimal with a multiple of 2^-150, as every float is, and every point halfway between two. */
    @JSBody(
            params = {"decimal", "value"},
            script = """
            var parts = /(\\d*)\\.?(\\d*)(?:e(.*))?$/i.exec(decimal.replace(/^[+-]/, ''));
            var power = Number(parts[3] || 0) - parts[2].length;
            var left = BigInt(parts[1] + parts[2] + '0'.repeat(Math.max(power, 0))) * BigInt(Math.pow(2, 150));
            var right = BigInt(Math.abs(value) * Math.pow(2, 150)) * BigInt('1' + '0'.repeat(Math.max(-power, 0)));
            return Math.sign(Number(left - right)) * Math.sign(value) | 0;""")
    private static native int compare(String decimal, double value);

    @JSBody(
            params = "text",
            script = "return /^[+-]?(NaN|Infinity|(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?)$/.test(text);")
    private static native boolean isNumber(String text);

    @JSBody(params = "text", script = "return Number(text);")
    private static native double toDouble(String text);

    @JSBody(params = "value", script = "return Math.fround(value);")
    private static native float toFloat(double value);
}
