package dev.dormouse.runtime.internal.program;

/**
 * The kinds of entry in {@link Bytecode#inkPaths}, which ties the paths in ink's own saves to counters and addresses.
 * Compiled files depend on the order.
 *
 * <p>An entry starts with one number: its kind in the low three bits, then the two flags, then the container that holds
 * it, as a difference from the container last added or referred to. The root is container 0. After that come:
 *
 * <ol>
 *   <li>Its index in that container, except for {@link #NAMED_CONTAINER}.
 *   <li>With {@link #SHIFTED}, what to add to the index for ink's formats before 21, where a tag is one item.
 *   <li>With {@link #HAS_TEXT}, a container's name or a call's operands.
 *   <li>A container's counter, or else the address. Each is the difference from the one before. Counters start from -1,
 *       and a difference of 0 means that there is none.
 * </ol>
 *
 * <p>A call's operands have a letter for each value that ink keeps waiting during the call, the topmost last. Any values
 * below those are {@link #KEPT}.
 */
public enum InkPathEntry {
    INDEXED_CONTAINER,
    NAMED_CONTAINER,
    /** The index after something that can end a line. */
    LINE,
    /** The index after a call of a function. */
    CALL,
    /** The index after a divert into a tunnel. */
    TUNNEL,
    /** The index after a divert that starts a thread. */
    THREAD;

    public static final int KIND_MASK = 7;
    public static final int HAS_TEXT = 8;
    public static final int SHIFTED = 16;
    public static final int DISTANCE_SHIFT = 5;

    /** An operand that the bytecode has too. */
    public static final char KEPT = 'k';
    /** An operand that only ink has, such as the constant text of a choice. */
    public static final char DROPPED = 'd';
    /** The text of a choice, or its first part. */
    public static final char CHOICE_TEXT = 't';
    /** The part in brackets that follows a {@link #CHOICE_TEXT}. The bytecode has the two as one. */
    public static final char MORE_CHOICE_TEXT = 'm';
}
