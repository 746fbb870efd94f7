package dev.dormouse.runtime.internal.value;

import dev.dormouse.runtime.internal.program.Opcode;

/** Arithmetic on world time, which stays exact to the millisecond where a 32-bit float would not. */
public final class Times {
    /** The result of {@link #toMillis} for NaN and for numbers beyond 35,000 years, which are treated as floats. */
    public static final long NOT_A_TIME = Long.MIN_VALUE;

    private static final double MAX_MILLIS = 0x1p50;

    /** Far beyond any clock, yet safe to add to one. */
    private static final double LONGEST_WAIT_MILLIS = 0x1p55;

    private Times() {}

    /** A number of seconds, rounded to the nearest millisecond. */
    public static long toMillis(long number) {
        if (Values.kind(number) == Values.TIME) {
            return Values.millis(number);
        }
        double millis = 1000.0 * (Values.isIntOrBool(number) ? (double) (int) number : Values.toFloat(number));
        return Math.abs(millis) < MAX_MILLIS ? Math.round(millis) : NOT_A_TIME;
    }

    /**
     * How long a wait lasts. A negative number counts as 0.
     *
     * @param subject what messages call the wait
     */
    public static long durationMillis(long seconds, String subject) {
        if (Values.kind(seconds) == Values.TIME) {
            return Math.max(0, Values.millis(seconds));
        }
        if (Values.kind(seconds) != Values.INT && Values.kind(seconds) != Values.FLOAT) {
            throw StoryError.wrongType(subject + " lasts a number of seconds", seconds);
        }
        double millis = 1000.0 * (Values.isIntOrBool(seconds) ? (double) (int) seconds : Values.toFloat(seconds));
        if (Double.isNaN(millis)) {
            throw new StoryError(FaultCode.BAD_RANGE, subject + " cannot last NaN seconds");
        }
        return Math.round(Math.max(0, Math.min(millis, LONGEST_WAIT_MILLIS)));
    }

    /** Applies an operator to two numbers, of which one or both are times. Returns false if they count as floats. */
    static boolean apply(Opcode operator, long left, long right, ValueStack stack) {
        long a = toMillis(left);
        long b = toMillis(right);
        if (a == NOT_A_TIME || b == NOT_A_TIME) {
            return false;
        }
        switch (operator) {
            case ADD -> stack.push(Values.ofTime(a + b));
            case SUBTRACT -> stack.push(Values.ofTime(a - b));
            case MIN -> stack.push(Values.ofTime(Math.min(a, b)));
            case MAX -> stack.push(Values.ofTime(Math.max(a, b)));
            case EQUAL -> stack.pushBool(a == b);
            case NOT_EQUAL -> stack.pushBool(a != b);
            case LESS -> stack.pushBool(a < b);
            case GREATER -> stack.pushBool(a > b);
            case LESS_OR_EQUAL -> stack.pushBool(a <= b);
            case GREATER_OR_EQUAL -> stack.pushBool(a >= b);
            default -> {
                return false;
            }
        }
        return true;
    }
}
