package dev.dormouse.js.classlib;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Replaces calls inside Jackson, to keep its large number parsers and Java's formatting and regexes out of the script. */
public final class JacksonShortcuts {
    private JacksonShortcuts() {}

    /** Jackson formats only its error messages, and the runtime words its own. */
    public static String format(String template, Object[] unusedArguments) {
        return template;
    }

    /** Jackson's one pattern splits its version number, which nothing asks for. */
    public static @Nullable Pattern compile(String unusedRegex) {
        return null;
    }

    public static float parseFloat(String text, boolean unusedFastParser) {
        return Floats.parseFloat(text);
    }

    public static float parseFloat(char[] text, boolean unusedFastParser) {
        return Floats.parseFloat(new String(text));
    }

    public static float parseFloat(char[] text, int start, int length, boolean unusedFastParser) {
        return Floats.parseFloat(new String(text, start, length));
    }

    public static double parseDouble(String text, boolean unusedFastParser) {
        return Floats.toDouble(text);
    }

    public static double parseDouble(char[] text, boolean unusedFastParser) {
        return Floats.toDouble(new String(text));
    }

    public static double parseDouble(char[] text, int start, int length, boolean unusedFastParser) {
        return Floats.toDouble(new String(text, start, length));
    }

    public static BigDecimal parseBigDecimal(String text, boolean unusedFastParser) {
        return new BigDecimal(text);
    }

    public static BigDecimal parseBigDecimal(char[] text, boolean unusedFastParser) {
        return new BigDecimal(new String(text));
    }

    public static BigDecimal parseBigDecimal(char[] text, int start, int length, boolean unusedFastParser) {
        return new BigDecimal(new String(text, start, length));
    }

    public static BigInteger parseBigInteger(String text, boolean unusedFastParser) {
        return new BigInteger(text);
    }
}
