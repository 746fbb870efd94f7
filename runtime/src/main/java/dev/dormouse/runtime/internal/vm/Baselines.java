package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.value.ValueStack;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values with which the {@code CHANGED} calls of one condition compare, in the order in which they run. */
public record Baselines(long[] values, @Nullable Object[] objects) {
    public static final Baselines NONE = new Baselines(new long[0], new Object[0]);

    public static Baselines of(ValueStack stack) {
        return new Baselines(Arrays.copyOf(stack.slots, stack.size), Arrays.copyOf(stack.objects, stack.size));
    }

    public int size() {
        return values.length;
    }
}
