package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A stored call stack, laid out as {@link Frames} says. Immutable, so choices and threads share them.
 *
 * @param objects null if no slot has one
 * @param frame the innermost frame
 */
public record StackImage(long[] slots, @Nullable Object @Nullable [] objects, int frame) {

    /** A copy of the lowest slots of a stack. */
    public static StackImage of(ValueStack stack, int length, int frame) {
        @Nullable Object[] kept = null;
        for (int slot = 0; slot < length; slot++) {
            if (Values.hasObject(stack.slots[slot])) {
                kept = kept == null ? new Object[length] : kept;
                kept[slot] = stack.objects[slot];
            }
        }
        return new StackImage(Arrays.copyOf(stack.slots, length), kept, frame);
    }

    /** One frame for the code at an address, taking its arguments from the top of another stack. */
    public static StackImage entering(Executable program, int address, int kind, ValueStack from, int arguments) {
        int scope = program.scopeAt[address];
        long[] slots = new long[Frames.HEADER + program.tempNames[scope].length];
        @Nullable Object[] objects = null;
        slots[0] = Frames.head(kind, scope, 0);
        slots[1] = Frames.link(Frames.NO_CALLER, 0);
        Arrays.fill(slots, Frames.HEADER, slots.length, Values.UNDECLARED);
        for (int slot = Frames.HEADER + arguments - 1; slot >= Frames.HEADER; slot--) {
            slots[slot] = from.pop();
            if (Values.hasObject(slots[slot])) {
                objects = objects == null ? new Object[slots.length] : objects;
                objects[slot] = from.popped();
            }
        }
        return new StackImage(slots, objects, Frames.HEADER);
    }

    public @Nullable Object object(int slot) {
        return objects == null ? null : objects[slot];
    }

    /** How many frames lie above the lowest. */
    public int depth() {
        int depth = 0;
        for (int open = frame; open > Frames.HEADER; open = Frames.caller(slots, open)) {
            depth++;
        }
        return depth;
    }
}
