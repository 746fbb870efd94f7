package dev.dormouse.runtime.internal.value;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A value is a {@code long}: a kind in the top byte and a payload in the low 32 bits. Strings and lists keep their
 * object in a parallel array, which means nothing for any other kind. So numbers are never boxed.
 */
public final class Values {
    public static final int INT = 0;
    public static final int BOOL = 1;
    public static final int FLOAT = 2;

    /** Milliseconds, in all 56 low bits. To a story and to the host it looks like a float of seconds. */
    public static final int TIME = 3;

    public static final int PLACE = 4;
    public static final int VOID = 5;

    /** A temp that has not been declared. */
    public static final int UNSET = 6;

    public static final int GLOBAL_REF = 7;
    public static final int TEMP_REF = 8;

    /** This kind and the next are the two header words of a call frame. */
    public static final int FRAME = 9;

    public static final int FRAME_LINK = 10;

    public static final int LIST = 11;
    public static final int STRING = 12;
    public static final int CHOICE_TEXT = 13;

    /** A {@link #FRAME} whose object holds temps from the knots that it has passed through. */
    public static final int CARRYING_FRAME = 14;

    /** Held only by a global that is marked {@code #@table}, once a key has been set. */
    public static final int TABLE = 15;

    public static final int KIND_SHIFT = 56;
    public static final long FALSE = (long) BOOL << KIND_SHIFT;
    public static final long TRUE = FALSE | 1;
    public static final long NOTHING = (long) VOID << KIND_SHIFT;
    public static final long UNDECLARED = (long) UNSET << KIND_SHIFT;
    public static final long A_LIST = (long) LIST << KIND_SHIFT;
    public static final long A_STRING = (long) STRING << KIND_SHIFT;

    public static final long A_TABLE = (long) TABLE << KIND_SHIFT;

    private Values() {}

    public static long of(int kind, int payload) {
        return (long) kind << KIND_SHIFT | ofInt(payload);
    }

    public static long ofInt(int value) {
        return value & 0xFFFF_FFFFL;
    }

    public static long ofBool(boolean value) {
        return value ? TRUE : FALSE;
    }

    public static long ofFloat(float value) {
        return of(FLOAT, Float.floatToIntBits(value));
    }

    /** Wraps around at about a million years. */
    public static long ofTime(long millis) {
        return (long) TIME << KIND_SHIFT | (millis & ((1L << KIND_SHIFT) - 1));
    }

    public static long millis(long time) {
        return time << (Long.SIZE - KIND_SHIFT) >> (Long.SIZE - KIND_SHIFT);
    }

    public static boolean isNumber(long value) {
        return kind(value) <= TIME;
    }

    public static int kind(long value) {
        return (int) (value >>> KIND_SHIFT);
    }

    /**
     * Whether it is an int or a bool, which ink's operators treat alike. Two can be tested at once, as {@code a | b}.
     */
    public static boolean isIntOrBool(long value) {
        return value < (long) FLOAT << KIND_SHIFT;
    }

    /** Whether it is self-contained: it has no object, and is neither a reference nor undeclared. */
    public static boolean isPlain(long value) {
        return value < UNDECLARED;
    }

    public static boolean hasObject(long value) {
        return value >= A_LIST;
    }

    public static boolean isReference(long value) {
        return kind(value) == GLOBAL_REF || kind(value) == TEMP_REF;
    }

    /** Any number as a float. */
    public static float toFloat(long value) {
        if (kind(value) == TIME) {
            return (float) (millis(value) / 1000.0);
        }
        return kind(value) == FLOAT ? Float.intBitsToFloat((int) value) : (float) (int) value;
    }

    /** Whether nothing in a story could tell two values apart. */
    public static boolean identical(long a, @Nullable Object aObject, long b, @Nullable Object bObject) {
        return a == b && (!hasObject(a) || Objects.equals(aObject, bObject));
    }

    /** What to call a value's kind in a message. */
    public static String describe(long value) {
        return switch (kind(value)) {
            case INT -> "a whole number";
            case BOOL -> "true or false";
            case FLOAT, TIME -> "a decimal number";
            case PLACE -> "a divert target";
            case LIST -> "a list";
            case STRING -> "a string";
            case VOID -> "the result of a function that returns nothing";
            default -> "something that is not a value";
        };
    }
}
