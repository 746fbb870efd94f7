package dev.dormouse.runtime.internal.value;

import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Bytecode;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ink's operations on lists. Only some empty results keep their origins, exactly as in ink. */
public final class ListOperators {
    private final ListCatalog catalog;

    public ListOperators(ListCatalog catalog) {
        this.catalog = catalog;
    }

    public ListCatalog catalog() {
        return catalog;
    }

    /** The definitions that a list's items come from, or came from. */
    public int[] origins(InkList list) {
        if (list.isEmpty()) {
            return list.emptyOrigins();
        }
        int only = soleOrigin(list);
        if (only != Bytecode.NONE) {
            return catalog.emptyOf(only).emptyOrigins();
        }
        IntArrayList origins = new IntArrayList();
        for (int i = 0; i < list.size(); i++) {
            int definition = catalog.definitionOf(list.item(i));
            if (!origins.contains(definition)) {
                origins.add(definition);
            }
        }
        return origins.toIntArray();
    }

    private int soleOrigin(InkList list) {
        int first = catalog.definitionOf(list.item(0));
        for (int i = 1; i < list.size(); i++) {
            if (catalog.definitionOf(list.item(i)) != first) {
                return Bytecode.NONE;
            }
        }
        return first;
    }

    /** An empty list with the origins of another. */
    public InkList emptied(InkList list) {
        if (list.isEmpty()) {
            return list;
        }
        int[] origins = origins(list);
        return origins.length == 1 ? catalog.emptyOf(origins[0]) : new InkList(new int[0], origins);
    }

    /** What a variable holds once a value is assigned over another: an empty list takes any origins of the old. */
    public @Nullable Object assigned(long old, @Nullable Object oldObject, long value, @Nullable Object object) {
        if (old == Values.A_LIST
                && value == Values.A_LIST
                && object instanceof InkList list
                && list.isEmpty()
                && oldObject instanceof InkList oldList
                && origins(oldList).length > 0) {
            return emptied(oldList);
        }
        return object;
    }

    InkList without(InkList list, InkList other) {
        int kept = list.size() - list.countShared(other);
        return kept == 0 ? emptied(list) : list.filter(other, false, kept);
    }

    InkList intersect(InkList list, InkList other) {
        int kept = list.countShared(other);
        return kept == 0 ? InkList.EMPTY : list.filter(other, true, kept);
    }

    InkList all(InkList list) {
        InkList all = InkList.EMPTY;
        for (int origin : origins(list)) {
            all = all.union(catalog.fullList(origin));
        }
        return all;
    }

    InkList invert(InkList list) {
        InkList all = all(list);
        return all.size() == list.size() ? InkList.EMPTY : all.filter(list, false, all.size() - list.size());
    }

    /** Adds a number to each item's value, dropping those for which the definition has no item. */
    InkList shift(InkList list, int distance) {
        if (list.size() == 1) {
            return withValue(catalog.definitionOf(list.item(0)), catalog.value(list.item(0)) + distance);
        }
        IntArrayList shifted = new IntArrayList(list.size());
        BitSet seen = new BitSet();
        for (int i = 0; i < list.size(); i++) {
            int item =
                    catalog.itemWithValue(catalog.definitionOf(list.item(i)), catalog.value(list.item(i)) + distance);
            if (item != Bytecode.NONE && !seen.get(item)) {
                seen.set(item);
                shifted.add(item);
            }
        }
        return new InkList(shifted.toIntArray(), InkList.NO_ORIGINS);
    }

    public InkList withValue(int definition, int value) {
        int item = catalog.itemWithValue(definition, value);
        return item == Bytecode.NONE ? InkList.EMPTY : catalog.single(item);
    }

    InkList range(InkList list, int lowest, int highest) {
        int[] kept = new int[list.size()];
        int count = 0;
        for (int i = 0; i < list.size(); i++) {
            int value = catalog.value(list.item(i));
            if (value >= lowest && value <= highest) {
                kept[count++] = list.item(i);
            }
        }
        if (count == 0) {
            return list.isEmpty() ? InkList.EMPTY : emptied(list);
        }
        return new InkList(Arrays.copyOf(kept, count), InkList.NO_ORIGINS);
    }

    InkList min(InkList list) {
        return list.isEmpty() ? InkList.EMPTY : catalog.single(extreme(list, -1));
    }

    InkList max(InkList list) {
        return list.isEmpty() ? InkList.EMPTY : catalog.single(extreme(list, 1));
    }

    public int minValue(InkList list) {
        return catalog.value(extreme(list, -1));
    }

    public int maxValue(InkList list) {
        return catalog.value(extreme(list, 1));
    }

    /** The highest or lowest item. In a tie, the one added first. */
    private int extreme(InkList list, int direction) {
        int best = list.item(0);
        for (int i = 1; i < list.size(); i++) {
            if (Integer.compare(catalog.value(list.item(i)), catalog.value(best)) == direction) {
                best = list.item(i);
            }
        }
        return best;
    }

    boolean isAbove(InkList a, InkList b) {
        return !a.isEmpty() && (b.isEmpty() || minValue(a) > maxValue(b));
    }

    boolean isAtLeast(InkList a, InkList b) {
        return !a.isEmpty() && (b.isEmpty() || (minValue(a) >= minValue(b) && maxValue(a) >= maxValue(b)));
    }

    public Value.ListValue toValue(InkList list) {
        List<Value.ListItem> items = new ArrayList<>(list.size());
        for (int i = 0; i < list.size(); i++) {
            items.add(catalog.describe(list.item(i)));
        }
        List<String> origins = new ArrayList<>();
        for (int origin : origins(list)) {
            origins.add(catalog.nameOfDefinition(origin));
        }
        return new Value.ListValue(items, origins);
    }

    String print(InkList list) {
        if (list.size() == 1) {
            return catalog.name(list.item(0));
        }
        int origin = list.isEmpty() ? Bytecode.NONE : soleOrigin(list);
        if (origin == Bytecode.NONE || !catalog.countsFromOne(origin)) {
            return list.isEmpty() ? "" : toValue(list).toString();
        }
        // In the usual kind of list, the items' numbers are in the order of their values.
        int[] items = new int[list.size()];
        for (int i = 0; i < items.length; i++) {
            items[i] = list.item(i);
        }
        Arrays.sort(items);
        StringBuilder text = new StringBuilder(8 * items.length).append(catalog.name(items[0]));
        for (int i = 1; i < items.length; i++) {
            text.append(", ").append(catalog.name(items[i]));
        }
        return text.toString();
    }
}
