package dev.dormouse.runtime.internal.value;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The keys of a {@code #@table} that have been set. Immutable, so a look-ahead undoes a write by putting the old table
 * back, and the wake pass finds the keys that changed by comparing two tables where they share no nodes.
 *
 * <p>It is a hash trie. A node is null, an {@link Entry} or an array of nodes.
 */
public final class Table {
    public static final int MAX_KEYS = 1_000_000;
    public static final Table EMPTY = new Table(null, 0);

    private static final int BITS = 3;
    private static final int MASK = (1 << BITS) - 1;

    /**
     * One key's value.
     *
     * @param next another key with the very same hash
     */
    public record Entry(
            TableKey key,
            long value,
            @Nullable Object object,
            @Nullable Entry next) {}

    private final @Nullable Object root;
    private final int size;

    private Table(@Nullable Object root, int size) {
        this.root = root;
        this.size = size;
    }

    /** The table in a cell. Until a key is set, the cell holds the declared value instead. */
    public static Table in(long value, @Nullable Object object) {
        return value == Values.A_TABLE ? (Table) Objects.requireNonNull(object) : EMPTY;
    }

    public int size() {
        return size;
    }

    public @Nullable Entry get(TableKey key) {
        Object node = root;
        for (int hash = key.hashCode(); node instanceof Object[] children; hash >>>= BITS) {
            node = children[hash & MASK];
        }
        Entry entry = (Entry) node;
        while (entry != null && !entry.key.equals(key)) {
            entry = entry.next;
        }
        return entry;
    }

    public Table with(TableKey key, long value, @Nullable Object object) {
        Entry entry = new Entry(key, value, Values.hasObject(value) ? object : null, null);
        return new Table(put(root, 0, key, entry), get(key) == null ? size + 1 : size);
    }

    public Table without(TableKey key) {
        return get(key) == null ? this : new Table(put(root, 0, key, null), size - 1);
    }

    /** A null entry removes the key. */
    private static @Nullable Object put(@Nullable Object node, int shift, TableKey key, @Nullable Entry entry) {
        @Nullable Object[] children;
        if (node instanceof Object[] shared) {
            children = shared.clone();
        } else if (node instanceof Entry other && other.key.hashCode() != key.hashCode()) {
            children = new Object[MASK + 1];
            children[other.key.hashCode() >>> shift & MASK] = other;
        } else {
            Entry chain = entry;
            for (Entry old = (Entry) node; old != null; old = old.next) {
                chain = old.key.equals(key) ? chain : new Entry(old.key, old.value, old.object, chain);
            }
            return chain;
        }
        int index = key.hashCode() >>> shift & MASK;
        children[index] = put(children[index], shift + BITS, key, entry);
        for (Object child : children) {
            if (child != null) {
                return children;
            }
        }
        return null;
    }

    /** In no particular order. */
    public List<Entry> entries() {
        List<Entry> entries = new ArrayList<>(size);
        collect(root, entries);
        return entries;
    }

    /** Whole numbers first, then list items, then strings. */
    public List<TableKey> sortedKeys() {
        List<TableKey> keys = new ArrayList<>(size);
        for (Entry entry : entries()) {
            keys.add(entry.key);
        }
        Collections.sort(keys);
        return keys;
    }

    private static void collect(@Nullable Object node, List<Entry> into) {
        if (node instanceof Object[] children) {
            for (Object child : children) {
                collect(child, into);
            }
        } else {
            for (Entry entry = (Entry) node; entry != null; entry = entry.next) {
                into.add(entry);
            }
        }
    }

    /** The keys that differ in another table, some of them twice. It costs by the writes that lie between the two. */
    public List<TableKey> keysChangedIn(Table other) {
        List<Entry> unshared = new ArrayList<>();
        collectUnshared(root, other.root, unshared);
        List<TableKey> keys = new ArrayList<>();
        for (Entry entry : unshared) {
            Entry before = get(entry.key);
            Entry after = other.get(entry.key);
            if (before == null
                    || after == null
                    || !Values.identical(before.value, before.object, after.value, after.object)) {
                keys.add(entry.key);
            }
        }
        return keys;
    }

    private static void collectUnshared(@Nullable Object a, @Nullable Object b, List<Entry> into) {
        if (a == b) {
            return;
        }
        if (a instanceof Object[] left && b instanceof Object[] right) {
            for (int i = 0; i <= MASK; i++) {
                collectUnshared(left[i], right[i], into);
            }
        } else {
            collect(a, into);
            collect(b, into);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Table table
                && size == table.size
                && keysChangedIn(table).isEmpty();
    }

    @Override
    public int hashCode() {
        return size;
    }
}
