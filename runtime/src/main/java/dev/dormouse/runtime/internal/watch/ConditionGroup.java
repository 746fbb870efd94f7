package dev.dormouse.runtime.internal.watch;

import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The watch of sleepers with the same condition and the same captured values, or of idle flows with the same policy
 * function, arguments and memory. Equal groups are one group, so it serves as its own hash key.
 */
public final class ConditionGroup extends Watch {
    /** A sleep's condition, or the complement of a policy function's place. */
    final int subject;

    /** Set while some of its flows have been woken together, and have yet to take their turns. */
    public @Nullable GroupWake wake;

    private final long[] values;
    private final @Nullable Object @Nullable [] objects;

    ConditionGroup(int subject, ValueStack captured) {
        this.subject = subject;
        values = Arrays.copyOf(captured.slots, captured.size);
        @Nullable Object[] held = null;
        for (int i = 0; i < values.length; i++) {
            if (Values.hasObject(values[i])) {
                held = held == null ? new Object[values.length] : held;
                held[i] = captured.objects[i];
            }
        }
        objects = held;
    }

    @Override
    public boolean isWoken(FlowState member) {
        return wake != null && wake.covers(member);
    }

    public boolean isOfPolicies() {
        return subject < 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ConditionGroup group
                && subject == group.subject
                && Arrays.equals(values, group.values)
                && Arrays.equals(objects, group.objects);
    }

    @Override
    public int hashCode() {
        long hash = subject;
        for (long value : values) {
            // A wide multiplier, or pairs of small numbers such as coordinates would collide.
            hash = hash * 0x9E37_79B9_7F4A_7C15L + value;
        }
        return Long.hashCode(hash) ^ Arrays.hashCode(objects);
    }
}
