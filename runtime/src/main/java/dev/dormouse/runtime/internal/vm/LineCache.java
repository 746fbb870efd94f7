package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.language.UnitTrace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Recent lines that were made of constants alone, so that saying one again builds nothing. Each line has two slots, by
 * its hash. Any number of threads may share it, as the entries are immutable.
 */
final class LineCache {
    private static final int MAX_SLOTS = 1 << 12;
    private static final int MAX_FRAGMENTS = 16;

    /** The key has a kind and an extra for each fragment. A constant's address says what its text is. */
    private record Entry(int[] key, @Nullable UnitTrace recorded, OutputLine line) {}

    private final @Nullable Entry[] entries;

    /** Lines of one fragment, which need no key but their address. */
    private final @Nullable OutputLine[] whole;

    LineCache(int constants) {
        entries = new Entry[Math.min(MAX_SLOTS, 2 * Integer.highestOneBit(2 * constants + 1))];
        whole = new OutputLine[entries.length];
    }

    /** The line that is just this constant and a line end. */
    OutputLine whole(TextFragment constant, int address) {
        int slot = address & (whole.length - 1);
        OutputLine line = whole[slot];
        if (line == null || line.address() != address) {
            line = new OutputLine(constant.normalized(), List.of(), true, address, null);
            whole[slot] = line;
        }
        return line;
    }

    /** The slot for a range of fragments, or -1 if they are not all constants. */
    int slotOf(FragmentBuffer buffer, int from, int to) {
        if (to - from > MAX_FRAGMENTS) {
            return -1;
        }
        int hash = 0;
        for (int i = from; i < to; i++) {
            if (!buffer.fragment(i).constant()) {
                return -1;
            }
            hash = 31 * hash + buffer.extra(i);
        }
        return (hash ^ hash >>> 12) & (entries.length - 1);
    }

    @Nullable
    OutputLine get(int slot, FragmentBuffer buffer, int from, int to, @Nullable UnitTrace recorded) {
        OutputLine line = lineIn(entries[slot], buffer, from, to, recorded);
        return line != null ? line : lineIn(entries[slot ^ 1], buffer, from, to, recorded);
    }

    private static @Nullable OutputLine lineIn(
            @Nullable Entry entry, FragmentBuffer buffer, int from, int to, @Nullable UnitTrace recorded) {
        if (entry == null || entry.recorded != recorded || entry.key.length != 2 * (to - from)) {
            return null;
        }
        for (int i = from, word = 0; i < to; i++, word += 2) {
            if (entry.key[word] != buffer.kind(i) || entry.key[word + 1] != buffer.extra(i)) {
                return null;
            }
        }
        return entry.line;
    }

    void put(int slot, FragmentBuffer buffer, int from, int to, @Nullable UnitTrace recorded, OutputLine line) {
        int[] key = new int[2 * (to - from)];
        for (int i = from, word = 0; i < to; i++, word += 2) {
            key[word] = buffer.kind(i);
            key[word + 1] = buffer.extra(i);
        }
        if (entries[slot] != null) {
            entries[slot ^ 1] = entries[slot];
        }
        entries[slot] = new Entry(key, recorded, line);
    }
}
