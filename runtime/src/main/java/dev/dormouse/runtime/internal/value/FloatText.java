package dev.dormouse.runtime.internal.value;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Prints a float as .NET does, whatever the locale and the JDK. */
public final class FloatText {
    private static final int MAX_DIGITS = 9;
    private static final int PLAIN_DIGITS = 9;
    private static final int SMALLEST_PLAIN_EXPONENT = -4;
    private static final String ZEROS = "00000000";

    private FloatText() {}

    public static String of(float value) {
        if (Float.isNaN(value) || Float.isInfinite(value)) {
            return Float.toString(value);
        }
        String sign = Float.floatToRawIntBits(value) < 0 ? "-" : "";
        float size = Math.abs(value);
        if (size < 1e6f && size == (int) size) {
            return sign + (int) size;
        }
        String shortest = shortest(size);
        int mark = shortest.indexOf('e');
        int exponent = Integer.parseInt(shortest.substring(mark + 1)) + mark - 1;
        while (shortest.charAt(mark - 1) == '0') {
            mark--;
        }
        String digits = shortest.substring(0, mark);
        if (exponent >= SMALLEST_PLAIN_EXPONENT && exponent < PLAIN_DIGITS) {
            return sign + withPoint(digits, exponent + 1);
        }
        int power = Math.abs(exponent);
        return sign + withPoint(digits, 1) + (exponent < 0 ? "E-" : "E+") + (power < 10 ? "0" : "") + power;
    }

    /** Puts the decimal point after so many of the digits. */
    private static String withPoint(String digits, int before) {
        if (before <= 0) {
            return "0." + ZEROS.substring(0, -before) + digits;
        } else if (before >= digits.length()) {
            return digits + ZEROS.substring(0, before - digits.length());
        }
        return digits.substring(0, before) + "." + digits.substring(before);
    }

    /** Before JDK 19, {@code Float.toString} sometimes gives a digit too many. */
    private static String shortest(float value) {
        for (int digits = 1; ; digits++) {
            String rounded = round(value, digits);
            if (digits == MAX_DIGITS || Float.parseFloat(rounded) == value) {
                return rounded;
            }
        }
    }

    /**
     * Rounds half to even, and gives a whole number and a power of ten, as in {@code 125e-2}. The JavaScript build replaces this method.
     */
    private static String round(float value, int digits) {
        BigDecimal rounded = new BigDecimal(value).round(new MathContext(digits, RoundingMode.HALF_EVEN));
        return rounded.unscaledValue() + "e" + -rounded.scale();
    }
}
