package dev.dormouse.runtime.internal.watch;

import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.vm.StackImage;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The watch of sleepers with the same condition and the same captured values, or of idle flows with the same policy
 * function, arguments and memory. Equal groups are one group, so it serves as its own hash key.
 */
public final class ConditionGroup extends Watch {
    private static final long MULTIPLIER = 0x9E37_79B9_7F4A_7C15L;

    /** A sleep's condition, or the complement of a policy function's place. */
    final int subject;

    /** Set while some of its flows have been woken together, and have yet to take their turns. */
    public @Nullable GroupWake wake;

    /** The captured value if there is just one, and it has no object. That is usual, and saves an array. */
    private final long only;

    private final @Nullable StackImage several;

    ConditionGroup(int subject, ValueStack captured) {
        this.subject = subject;
        boolean single = captured.size == 1 && !Values.hasObject(captured.slots[0]);
        only = single ? captured.slots[0] : 0;
        several = single ? null : StackImage.of(captured, captured.size, 0);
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
                && only == group.only
                && isSame(several, group.several);
    }

    private static boolean isSame(@Nullable StackImage a, @Nullable StackImage b) {
        if (a == null || b == null) {
            return a == null && b == null;
        }
        return Arrays.equals(a.slots(), b.slots()) && Arrays.equals(a.objects(), b.objects());
    }

    @Override
    public int hashCode() {
        // A wide multiplier, or pairs of small numbers such as coordinates would collide.
        long hash = subject * MULTIPLIER + only;
        if (several == null) {
            return Long.hashCode(hash);
        }
        for (long value : several.slots()) {
            hash = hash * MULTIPLIER + value;
        }
        return Long.hashCode(hash) ^ Arrays.hashCode(several.objects());
    }
}
