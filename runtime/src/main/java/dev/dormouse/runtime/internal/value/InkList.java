package dev.dormouse.runtime.internal.value;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An ink list: item numbers in the order in which they were added. Immutable. Equality is exact; ink's own is
 * {@link #sameItems}.
 */
public final class InkList {
    static final int[] NO_ORIGINS = {};
    public static final InkList EMPTY = new InkList(NO_ORIGINS, NO_ORIGINS);

    private final int[] items;
    private final int[] emptyOrigins;

    /** A bit set of the items. It starts at the lowest item's word, so that a short list is small in any program. */
    private final long firstWord;

    private final long @Nullable [] laterWords;
    private final int wordOffset;

    /** Keeps the arrays without copying. The origins are ignored unless the list is empty. */
    public InkList(int[] items, int[] emptyOrigins) {
        this.items = items;
        this.emptyOrigins = items.length == 0 ? emptyOrigins : NO_ORIGINS;
        int lowest = Integer.MAX_VALUE;
        int highest = 0;
        for (int item : items) {
            lowest = Math.min(lowest, item);
            highest = Math.max(highest, item);
        }
        wordOffset = lowest >> 6;
        long[] later = highest >> 6 > wordOffset ? new long[(highest >> 6) - wordOffset] : null;
        long first = 0;
        for (int item : items) {
            int word = (item >> 6) - wordOffset;
            if (later == null || word == 0) {
                first |= 1L << item;
            } else {
                later[word - 1] |= 1L << item;
            }
        }
        firstWord = first;
        laterWords = later;
    }

    public int size() {
        return items.length;
    }

    /** About how much memory it takes. */
    public long bytes() {
        return 48 + 4L * (items.length + emptyOrigins.length) + (laterWords == null ? 0 : 16 + 8L * laterWords.length);
    }

    public boolean isEmpty() {
        return items.length == 0;
    }

    public int item(int index) {
        return items[index];
    }

    public int[] emptyOrigins() {
        return emptyOrigins;
    }

    public boolean has(int item) {
        int word = (item >> 6) - wordOffset;
        if (word == 0) {
            return (firstWord & 1L << item) != 0;
        }
        return laterWords != null && word > 0 && word <= laterWords.length && (laterWords[word - 1] & 1L << item) != 0;
    }

    public int countShared(InkList other) {
        if (laterWords == null && other.laterWords == null) {
            return wordOffset == other.wordOffset ? Long.bitCount(firstWord & other.firstWord) : 0;
        }
        int shared = 0;
        for (int item : other.items) {
            shared += has(item) ? 1 : 0;
        }
        return shared;
    }

    /** Ink's {@code ?}, which is false of an empty list. */
    public boolean contains(InkList other) {
        return !other.isEmpty() && countShared(other) == other.size();
    }

    public boolean sameItems(InkList other) {
        return size() == other.size() && countShared(other) == size();
    }

    /** The same items in a fixed order and with no origins, so that {@link #equals} agrees with {@link #sameItems}. */
    public InkList normalised() {
        int[] sorted = items.clone();
        Arrays.sort(sorted);
        return new InkList(sorted, NO_ORIGINS);
    }

    InkList union(InkList other) {
        int added = other.size() - countShared(other);
        if (added == 0) {
            return this;
        }
        if (isEmpty()) {
            return other;
        }
        int[] all = Arrays.copyOf(items, items.length + added);
        int next = items.length;
        for (int item : other.items) {
            if (!has(item)) {
                all[next++] = item;
            }
        }
        return new InkList(all, NO_ORIGINS);
    }

    /** The {@code count} items that the other list has, or that it lacks. */
    InkList filter(InkList other, boolean shared, int count) {
        if (count == items.length) {
            return this;
        }
        int[] kept = new int[count];
        int next = 0;
        for (int item : items) {
            if (other.has(item) == shared) {
                kept[next++] = item;
            }
        }
        return new InkList(kept, NO_ORIGINS);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof InkList list
                && Arrays.equals(items, list.items)
                && Arrays.equals(emptyOrigins, list.emptyOrigins);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(items);
    }
}
