package dev.dormouse.runtime.internal.value;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A stack of {@link Values}. The arrays are public, for the interpreter's inner loop. */
public class ValueStack {
    /** Keeps a stack within 48 MB, and its indices within the bits that a frame has for them. */
    public static final int MAX_SLOTS = 1 << 22;

    private static final long[] NO_SLOTS = {};
    private static final Object[] NO_OBJECTS = {};

    // Empty at first, since most stories never use their scratch stacks.
    public long[] slots = NO_SLOTS;
    public @Nullable Object[] objects = NO_OBJECTS;
    public int size;

    public final void reserve(int capacity) {
        if (capacity > slots.length) {
            grow(capacity);
        }
    }

    private void grow(int capacity) {
        if (capacity > MAX_SLOTS) {
            throw new StoryError(
                    FaultCode.DEPTH_LIMIT, "the calls that are open here hold more than " + MAX_SLOTS + " values");
        }
        int length = Math.min(MAX_SLOTS, Math.max(capacity, Math.max(16, 2 * slots.length)));
        slots = Arrays.copyOf(slots, length);
        objects = Arrays.copyOf(objects, length);
    }

    public final void push(long value) {
        reserve(size + 1);
        slots[size++] = value;
    }

    public final void push(long value, @Nullable Object object) {
        push(value);
        if (Values.hasObject(value)) {
            objects[size - 1] = object;
        }
    }

    public final void pushInt(int value) {
        push(Values.ofInt(value));
    }

    public final void pushBool(boolean value) {
        push(Values.ofBool(value));
    }

    public final void pushFloat(float value) {
        push(Values.ofFloat(value));
    }

    public final void pushString(String text) {
        push(Values.A_STRING, text);
    }

    public final void pushList(InkList list) {
        push(Values.A_LIST, list);
    }

    public final long pop() {
        return slots[--size];
    }

    /** The object of the value that was just popped. */
    public final @Nullable Object popped() {
        return objects[size];
    }

    /** Pops a whole number. {@code expectation} starts the error message if the value is something else. */
    public final int popInt(String expectation) {
        return (int) pop(Values.INT, expectation);
    }

    public final int popPlace(String expectation) {
        return (int) pop(Values.PLACE, expectation);
    }

    public final InkList popList(String expectation) {
        pop(Values.LIST, expectation);
        return (InkList) Objects.requireNonNull(popped());
    }

    public final long pop(int kind, String expectation) {
        long value = pop();
        if (Values.kind(value) != kind) {
            throw StoryError.wrongType(expectation, value);
        }
        return value;
    }

    public final boolean popCondition() {
        long value = pop();
        return Values.isIntOrBool(value) ? (int) value != 0 : Operators.isTrue(value, popped());
    }
}
