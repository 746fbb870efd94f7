package dev.dormouse.runtime.internal.watch;

import dev.dormouse.runtime.internal.value.Values;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Maps the values of one type to longs that sort as ink compares them. */
final class SortKeys {
    private SortKeys() {}

    /** For an int, a bool, a time, or a float other than NaN. */
    static long of(long number) {
        if (Values.kind(number) == Values.TIME) {
            return Values.millis(number);
        }
        int bits = (int) number;
        // A float has a sign and a magnitude. This also gives both of its zeros one key.
        return Values.kind(number) == Values.FLOAT && bits < 0 ? -(bits & Integer.MAX_VALUE) : bits;
    }

    static boolean isSortable(long value) {
        return Values.isNumber(value) && (Values.kind(value) != Values.FLOAT || !Float.isNaN(Values.toFloat(value)));
    }

    /** Equal values of one type have the same hash. */
    static long hash(long value, @Nullable Object object) {
        return Values.hasObject(value) ? Objects.hashCode(object) : Values.isNumber(value) ? of(value) : (int) value;
    }
}
