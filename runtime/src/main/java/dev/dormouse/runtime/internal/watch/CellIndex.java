package dev.dormouse.runtime.internal.watch;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.value.InkList;
import dev.dormouse.runtime.internal.value.Table;
import dev.dormouse.runtime.internal.value.TableKey;
import dev.dormouse.runtime.internal.value.Values;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The triggers on one cell, sorted and hashed so that a write costs only by the triggers that it fires. */
final class CellIndex {
    private static final int TYPE_BITS = 2;

    /** Sleepers come and go in waves, so a table that is not large keeps its size. */
    @SuppressWarnings("serial")
    private static final class Lists extends Int2ObjectOpenHashMap<Trigger> {
        private static final int SMALL = 256;

        Lists() {
            super(1);
        }

        @Override
        protected void rehash(int slots) {
            if (slots > n || slots >= SMALL) {
                super.rehash(slots);
            }
        }
    }

    /** The cell, or {@link Bytecode#NONE} for the index of a whole row. */
    final int cell;

    /** Set if this is the index of one key of a table, or of one count of flows: a name, or a place's number. */
    final @Nullable Object key;

    /** The indexes of the rows that have this cell. Empty but for conditions that could not be traced. */
    List<CellIndex> rows = List.of();

    /** Scratch space for the {@link ConditionTracer}. */
    int traceFlags;

    private final WatchIndex owner;

    /** The first trigger of each list. Keys that collide only cause a needless check. */
    private final Lists lists = new Lists();

    private final MinHeap<Trigger> rising = new MinHeap<>();
    private final MinHeap<Trigger> falling = new MinHeap<>();

    /** What the cell held when the triggers that wait for a change were last brought up to date. */
    private long value;

    private @Nullable Object object;

    /** The indexes of this cell's keys that have triggers. */
    private @Nullable Map<Object, CellIndex> byKey;

    CellIndex(WatchIndex owner, int cell, @Nullable Object key) {
        this.key = key;
        this.owner = owner;
        this.cell = cell;
    }

    @Nullable
    CellIndex ofKey(Object wanted) {
        return byKey == null ? null : byKey.get(wanted);
    }

    /** Returns the index that this cell has for a key, which is the given one if it had none. */
    CellIndex attach(CellIndex child) {
        byKey = byKey == null ? new HashMap<>() : byKey;
        CellIndex known = byKey.putIfAbsent(Objects.requireNonNull(child.key), child);
        return known == null ? child : known;
    }

    void detachIfEmpty(CellIndex child) {
        if (byKey != null && child.lists.isEmpty() && child.rising.size() == 0 && child.falling.size() == 0) {
            byKey.remove(child.key);
        }
    }

    void add(Trigger trigger) {
        switch (trigger.type) {
            case RISES -> rising.add(trigger);
            case FALLS -> falling.add(trigger);
            default -> {
                trigger.next = lists.put(listKey(trigger.type, trigger.key), trigger);
                if (trigger.next != null) {
                    trigger.next.previous = trigger;
                }
            }
        }
    }

    void remove(Trigger trigger) {
        switch (trigger.type) {
            case RISES -> rising.remove(trigger);
            case FALLS -> falling.remove(trigger);
            default -> unlink(trigger);
        }
    }

    private void unlink(Trigger trigger) {
        if (trigger.next != null) {
            trigger.next.previous = trigger.previous;
        }
        if (trigger.previous != null) {
            trigger.previous.next = trigger.next;
        } else if (trigger.next != null) {
            lists.put(listKey(trigger.type, trigger.key), trigger.next);
        } else {
            lists.remove(listKey(trigger.type, trigger.key));
        }
    }

    /** Every bit of the key counts, or a number would collide with its complement, and round floats with each other. */
    private static int listKey(Trigger.Type type, long key) {
        return (int) ((((key << TYPE_BITS) | type.ordinal()) * 0x9E37_79B9_7F4A_7C15L) >>> Integer.SIZE);
    }

    /** Fires every trigger that the cell's present value meets. */
    void consult(long now, @Nullable Object nowObject) {
        update(now, nowObject);
        if (now == Values.A_LIST && nowObject instanceof InkList list) {
            for (int i = 0; i < list.size(); i++) {
                fire(Trigger.Type.MATCHES, list.item(i));
            }
            fireUpTo(rising, list.isEmpty() ? Long.MAX_VALUE : owner.lists.maxValue(list));
            fireUpTo(falling, list.isEmpty() ? Long.MAX_VALUE : -(long) owner.lists.minValue(list));
        } else {
            fire(Trigger.Type.MATCHES, SortKeys.hash(now, nowObject));
            boolean sortable = SortKeys.isSortable(now);
            fireUpTo(rising, sortable ? SortKeys.of(now) : Long.MAX_VALUE);
            fireUpTo(falling, sortable ? -SortKeys.of(now) : Long.MAX_VALUE);
        }
    }

    /**
     * Fires the triggers that wait for a change from the last value. This must also come before a trigger is added,
     * or a cell that went back to the last value would look unchanged to the new trigger.
     */
    void update(long now, @Nullable Object nowObject) {
        if (Values.identical(value, object, now, nowObject)) {
            return;
        }
        if (byKey != null && !byKey.isEmpty()) {
            for (TableKey changed : Table.in(value, object).keysChangedIn(Table.in(now, nowObject))) {
                owner.consult(cell, changed);
            }
        }
        if (Values.kind(now) != Values.kind(value)) {
            fireAll();
        } else {
            fire(Trigger.Type.CHANGES, 0);
            if (now == Values.A_LIST && object instanceof InkList before && nowObject instanceof InkList after) {
                for (int i = 0; i < before.size(); i++) {
                    if (!after.has(before.item(i))) {
                        fire(Trigger.Type.LOSES, before.item(i));
                    }
                }
            }
        }
        value = now;
        object = nowObject;
    }

    void fireAll() {
        if (!lists.isEmpty()) {
            for (int listKey : lists.keySet().toIntArray()) {
                fire(listKey);
            }
        }
        fireUpTo(rising, Long.MAX_VALUE);
        fireUpTo(falling, Long.MAX_VALUE);
    }

    private void fire(Trigger.Type type, long key) {
        fire(listKey(type, key));
    }

    /** Queuing a watch removes its triggers, which is what ends these loops. */
    private void fire(int listKey) {
        for (Trigger trigger = lists.get(listKey); trigger != null; trigger = lists.get(listKey)) {
            owner.enqueue(Objects.requireNonNull(trigger.watch));
        }
    }

    private void fireUpTo(MinHeap<Trigger> heap, long key) {
        for (Trigger trigger = heap.peekUpTo(key); trigger != null; trigger = heap.peekUpTo(key)) {
            owner.enqueue(Objects.requireNonNull(trigger.watch));
        }
    }

    /** Whether any change at all would fire a trigger. */
    boolean firesOnAnyChange() {
        for (CellIndex row : rows) {
            if (row.firesOnAnyChange()) {
                return true;
            }
        }
        return lists.containsKey(listKey(Trigger.Type.CHANGES, 0));
    }

    /** The lowest key that would fire a trigger by rising, or {@link Long#MAX_VALUE}. */
    long nextRise() {
        Trigger next = rising.peek();
        return next == null ? Long.MAX_VALUE : next.key;
    }
}
