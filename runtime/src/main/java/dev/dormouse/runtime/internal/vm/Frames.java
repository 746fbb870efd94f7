package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.value.Values;

/**
 * How a call frame is laid out on a stack: two header words, its temps, then its operands. A frame is known by the
 * index of its first temp.
 *
 * <p>The first word has the frame's kind, its scope and the address to return to. The second has the caller's frame,
 * and where in the output the calling function began.
 */
public final class Frames {
    public static final int HEADER = 2;

    /** The frame that a flow starts in. */
    public static final int ROOT = 0;

    public static final int FUNCTION = 1;
    public static final int TUNNEL = 2;

    /** The caller of the lowest frame. */
    public static final int NO_CALLER = 0;

    private static final int FRAME_KIND_SHIFT = 54;
    private static final int SCOPE_MASK = (1 << 22) - 1;
    private static final int FRAME_MASK = (1 << 24) - 1;

    /** The frame of a dangling reference. It is above any frame that a stack can have. */
    public static final int RETURNED = FRAME_MASK;

    private Frames() {}

    public static long head(int kind, int scope, int returnAddress) {
        return Values.of(Values.FRAME, returnAddress) | (long) kind << FRAME_KIND_SHIFT | (long) scope << 32;
    }

    /** The same first word, for a frame whose header has {@link CarriedTemps} as its object. */
    public static long carrying(long head) {
        return head ^ (long) (Values.kind(head) ^ Values.CARRYING_FRAME) << Values.KIND_SHIFT;
    }

    public static long link(int caller, int outputStart) {
        return Values.of(Values.FRAME_LINK, outputStart) | (long) caller << 32;
    }

    public static int kind(long[] slots, int frame) {
        return (int) (slots[frame - 2] >>> FRAME_KIND_SHIFT) & 3;
    }

    public static int scope(long[] slots, int frame) {
        return (int) (slots[frame - 2] >>> 32) & SCOPE_MASK;
    }

    public static int returnAddress(long[] slots, int frame) {
        return (int) slots[frame - 2];
    }

    public static int caller(long[] slots, int frame) {
        return (int) (slots[frame - 1] >>> 32) & FRAME_MASK;
    }

    static int outputStart(long[] slots, int frame) {
        return (int) slots[frame - 1];
    }

    /** A reference to a temp. It holds the temp's name, because a divert can change the temp's slot. */
    public static long tempReference(int frame, int name) {
        return Values.of(Values.TEMP_REF, name) | (long) frame << 32;
    }

    public static int frameOfReference(long reference) {
        return (int) (reference >>> 32) & FRAME_MASK;
    }
}
