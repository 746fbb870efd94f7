package dev.dormouse.compiler.internal.parse;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Which brace closes which, found in one pass. Scans use it to skip inner braces, which keeps them linear. */
final class BracePairs {
    static final int UNCLOSED = -1;

    private final IntArrayList opens = new IntArrayList();
    private final IntArrayList closes = new IntArrayList();

    BracePairs(StrippedSource source) {
        IntArrayList worklist = new IntArrayList();
        for (int i = 0; i < source.length(); i++) {
            char c = source.at(i);
            if (c == '\\') {
                i++;
            } else if (c == '{') {
                worklist.push(opens.size());
                opens.add(i);
                closes.add(UNCLOSED);
            } else if (c == '}' && !worklist.isEmpty()) {
                closes.set(worklist.popInt(), i);
            } else if (c == '\n' && source.has("==", source.skipSpaces(i + 1))) {
                // Braces never reach into the next knot.
                worklist.clear();
            }
        }
    }

    /** The offset of the brace that closes the one at an offset, or {@link #UNCLOSED}. */
    int closeOf(int open) {
        int pair = Arrays.binarySearch(opens.elements(), 0, opens.size(), open);
        return pair < 0 ? UNCLOSED : closes.getInt(pair);
    }
}
