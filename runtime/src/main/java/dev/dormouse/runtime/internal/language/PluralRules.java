package dev.dormouse.runtime.internal.language;

import java.util.List;

/**
 * CLDR's plural rules for one language, compiled to numbers.
 *
 * @param tests six words each: a category, how it is joined to the test before, an operand, a modulus or 0, and the
 *     two ends of a range
 */
public record PluralRules(int[] tests) {
    public static final List<String> CATEGORIES = List.of("zero", "one", "two", "few", "many", "other");
    public static final int OTHER = 5;

    /** CLDR's letters for the operands, in the order of their numbers. Any other, such as the exponent, is 0. */
    public static final String OPERANDS = "nivwft";

    public static final int TEST_WORDS = 6;

    /** Set on the first test of a condition. The first condition that holds decides the category. */
    public static final int STARTS_CONDITION = 1;

    /** Set on the first range of a relation. A condition holds if all its relations do. */
    public static final int STARTS_RELATION = 2;

    /** Set on each range of a relation that holds when the operand is in none of them. */
    public static final int NEGATED = 4;

    private static final int MAX_DIGITS = 18;

    /** The category of a number as ink prints it. Any other text is {@link #OTHER}. */
    public int categoryOf(String number) {
        long[] operands = operandsOf(number);
        int at = operands.length == 0 ? tests.length : 0;
        while (at < tests.length) {
            int category = tests[at];
            boolean holds = true;
            do {
                boolean negated = (tests[at + 1] & NEGATED) != 0;
                boolean inRange = false;
                do {
                    inRange |= isInRange(at, operands);
                    at += TEST_WORDS;
                } while (at < tests.length && (tests[at + 1] & STARTS_RELATION) == 0);
                holds &= inRange != negated;
            } while (at < tests.length && (tests[at + 1] & STARTS_CONDITION) == 0);
            if (holds) {
                return category;
            }
        }
        return OTHER;
    }

    private boolean isInRange(int at, long[] operands) {
        int operand = tests[at + 2];
        long value = operand >= 0 && operand < operands.length ? operands[operand] : 0;
        value = tests[at + 3] == 0 ? value : value % tests[at + 3];
        boolean isFraction = operand == 0 && operands[OPERANDS.indexOf('f')] != 0;
        return !isFraction && value >= tests[at + 4] && value <= tests[at + 5];
    }

    static boolean isNumber(String text) {
        return operandsOf(text).length > 0;
    }

    /** Empty if the text is not a plain decimal number. */
    private static long[] operandsOf(String number) {
        String digits = number.startsWith("-") ? number.substring(1) : number;
        int point = digits.indexOf('.');
        String fractionDigits = point < 0 ? "" : digits.substring(point + 1);
        long whole = parse(point < 0 ? digits : digits.substring(0, point));
        long fraction = point < 0 ? 0 : parse(fractionDigits);
        if (whole < 0 || fraction < 0) {
            return new long[0];
        }
        long significant = fraction;
        int places = fractionDigits.length();
        while (places > 0 && significant % 10 == 0) {
            significant /= 10;
            places--;
        }
        return new long[] {whole, whole, fractionDigits.length(), places, fraction, significant};
    }

    private static long parse(String digits) {
        long value = digits.isEmpty() || digits.length() > MAX_DIGITS ? -1 : 0;
        for (int i = 0; i < digits.length() && value >= 0; i++) {
            char digit = digits.charAt(i);
            value = digit >= '0' && digit <= '9' ? 10 * value + digit - '0' : -1;
        }
        return value;
    }
}
