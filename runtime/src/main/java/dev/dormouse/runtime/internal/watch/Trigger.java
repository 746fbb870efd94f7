package dev.dormouse.runtime.internal.watch;

import org.jspecify.annotations.Nullable;

/**
 * Something that must happen to one cell before a watch's condition can give another result. Every trigger also fires
 * when the cell's value changes type.
 */
final class Trigger extends HeapEntry {
    /** What fires it. The key is a {@link SortKeys sort key}, a hash or a list item. */
    enum Type {
        /** The value equals one with this hash, or is a list that has this item. */
        MATCHES,
        /** The list no longer has this item. */
        LOSES,
        CHANGES,
        /** Nothing but a change of type, which could make the condition fault. */
        CHANGES_TYPE,
        /** The value's key is at least this. */
        RISES,
        /** The value's key, negated, is at least this. */
        FALLS
    }

    CellIndex index;
    final Type type;

    @Nullable
    Watch watch;

    /** The same watch's next trigger. */
    @Nullable
    Trigger sibling;

    /** Its neighbours among the triggers of the same cell, type and key. */
    @Nullable
    Trigger previous;

    @Nullable
    Trigger next;

    Trigger(CellIndex index, Type type, long key) {
        this.index = index;
        this.type = type;
        this.key = key;
    }
}
