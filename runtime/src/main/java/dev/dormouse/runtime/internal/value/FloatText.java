package dev.dormouse.runtime.internal.value;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Prints a float as .NET does, whatever the locale and the JDK. */
public final class FloatText {
    private static final int MAX_DIGITS = 9;
    private static final int PLAIN_DIGITS = 9;
    private static final int SMALLEST_PLAIN_EXPONENT = -4;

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
        BigDecimal decimal = shortest(size);
        int exponent = decimal.precision() - decimal.scale() - 1;
        if (exponent >= SMALLEST_PLAIN_EXPONENT && exponent < PLAIN_DIGITS) {
            return sign + decimal.toPlainString();
        }
        String digits = Integer.toString(Math.abs(exponent));
        return sign
                + decimal.movePointLeft(exponent).stripTrailingZeros().toPlainString()
                + (exponent < 0 ? "E-" : "E+")
                + (digits.length() < 2 ? "0" : "")
                + digits;
    }

    /** Before JDK 19, {@code Float.toString} sometimes gives a digit too many. */
    private static BigDecimal shortest(float value) {
        BigDecimal exact = new BigDecimal(value);
        for (int digits = 1; ; digits++) {
            // Not round(), which leaves digits under TeaVM.
            BigDecimal rounded = exact.setScale(exact.scale() - exact.precision() + digits, RoundingMode.HALF_EVEN);
            if (digits == MAX_DIGITS || Float.parseFloat(rounded.toString()) == value) {
                return rounded.stripTrailingZeros();
            }
        }
    }
}
