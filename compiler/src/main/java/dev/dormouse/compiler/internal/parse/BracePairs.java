package dev.dormouse.compiler.internal.parse;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Which brace closes which, found in one pass. Scans step over inner braces with it, and so stay linear. */
final class BracePairs {
    static final int UNCLOSED = -1;

    private final IntArrayList opens = new IntArrayList();
    private final IntArrayList closes = new IntArrayList();

    BracePairs(StrippedSource script) {
        IntArrayList waiting = new IntArrayList();
        for (int i = 0; i < script.length(); i++) {
            char c = script.at(i);
            if (c == '\\') {
                i++;
            } else if (c == '{') {
                waiting.push(opens.size());
                opens.add(i);
                closes.add(UNCLOSED);
            } else if (c == '}' && !waiting.isEmpty()) {
                closes.set(waiting.popInt(), i);
            } else if (c == '\n' && script.has("==", script.skipSpaces(i + 1))) {
                // Braces never reach into the next knot.
                waiting.clear();
            }
        }
    }

    /** The offset of the brace that closes the one at an offset, or {@link #UNCLOSED}. */
    int closeOf(int open) {
        int pair = Arrays.binarySearch(opens.elements(), 0, opens.size(), open);
        return pair < 0 ? UNCLOSED : closes.getInt(pair);
    }
}
