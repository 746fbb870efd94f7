package dev.dormouse.runtime.internal.vm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The text fragments, line ends and markers that a flow has output, in order. Saves hold the kinds' numbers. */
final class FragmentBuffer {
    static final int WORDS = 0;
    static final int BLANK = 1;
    static final int NEWLINE = 2;
    static final int BEGIN_TAG = 3;
    static final int END_TAG = 4;
    static final int BEGIN_STRING = 5;

    /** Trimmed away, but still there because indices above it are in use. */
    static final int TRIMMED = 6;

    /** A complete tag inside a string. Its fragment has empty text, and holds the tag in {@code normalized}. */
    static final int EXTRACTED_TAG = 7;

    /**
     * Glue in a function that has printed nothing. It takes a slot because ink finds a function's start by counting
     * output items, glue included.
     */
    static final int GLUE = 8;
    /** A whole tag from old JSON. Its fragment is like that of an {@link #EXTRACTED_TAG}. */
    static final int OLD_TAG = 9;

    static final TextFragment NO_TEXT = TextFragment.ofConstant("");
    static final TextFragment LINE_END = TextFragment.ofConstant("\n");

    private final StringBuilder joined = new StringBuilder();
    private TextFragment[] fragments = new TextFragment[16];
    private byte[] kinds = new byte[16];

    /** For text, the address it came from. For the start of a string or tag, the {@link OutputContext} to restore. */
    private int[] extras = new int[16];

    int size;

    /** Null until a unit is recorded. */
    @Nullable
    UnitRecorder recorder;

    void add(int kind, TextFragment fragment, int extra) {
        if (size == kinds.length) {
            fragments = Arrays.copyOf(fragments, 2 * size);
            kinds = Arrays.copyOf(kinds, 2 * size);
            extras = Arrays.copyOf(extras, 2 * size);
        }
        fragments[size] = fragment;
        kinds[size] = (byte) kind;
        extras[size++] = extra;
    }

    TextFragment fragment(int index) {
        return fragments[index];
    }

    int kind(int index) {
        return kinds[index];
    }

    int extra(int index) {
        return extras[index];
    }

    /** About how much memory it takes. */
    long bytes() {
        long bytes = 9L * kinds.length + 2L * joined.capacity();
        for (int i = 0; i < size; i++) {
            bytes += 2L * fragments[i].text().length();
        }
        return bytes;
    }

    boolean isMarker(int index) {
        return kinds[index] >= BEGIN_TAG && kinds[index] <= BEGIN_STRING;
    }

    /** Removes the blanks and line ends from an index on. */
    void trimFrom(int from) {
        for (int i = from; i < size; i++) {
            if (kinds[i] <= NEWLINE) {
                kinds[i] = TRIMMED;
                fragments[i] = NO_TEXT;
            }
        }
        while (size > from && kinds[size - 1] == TRIMMED) {
            size--;
        }
        if (recorder != null) {
            recorder.afterTrim();
        }
    }

    /** Collapses a tag into one {@link #EXTRACTED_TAG}. Tags that were nested in it stay, and come first. */
    void extractTag(int start) {
        String tag = Spaces.normalize(text(start + 1, size));
        keepOnlyTagsFrom(start);
        add(EXTRACTED_TAG, new TextFragment("", tag, true, false), 0);
    }

    /** Moves the text of a string so far into the marker at its start. */
    void hideTextAfter(int marker) {
        fragments[marker] = new TextFragment(string(marker), "", true, false);
        keepOnlyTagsFrom(marker + 1);
    }

    String hiddenText(int marker) {
        return fragments[marker].text();
    }

    /** All the text of the string that starts at a marker. */
    String string(int marker) {
        String open = text(marker + 1, size);
        return hiddenText(marker).isEmpty() ? open : hiddenText(marker).concat(open);
    }

    /** Removes everything from an index on, except extracted tags and old ones. */
    void keepOnlyTagsFrom(int start) {
        keepFrom(start, EXTRACTED_TAG);
    }

    /** Removes a string. As in ink, the old tags in it stay for the line. */
    void dropString(int start) {
        keepFrom(start, OLD_TAG);
    }

    private void keepFrom(int start, int keptKind) {
        int end = size;
        size = start;
        for (int i = start; i < end; i++) {
            if (kinds[i] == keptKind || kinds[i] == OLD_TAG) {
                add(kinds[i], fragments[i], 0);
            }
        }
    }

    List<String> extractedTags(int from) {
        List<String> tags = null;
        for (int i = from; i < size; i++) {
            if (kinds[i] == EXTRACTED_TAG) {
                tags = tags == null ? new ArrayList<>() : tags;
                tags.add(fragments[i].normalized());
            }
        }
        return tags == null ? List.of() : List.copyOf(tags);
    }

    void dropFirst(int count) {
        size -= count;
        if (recorder != null) {
            recorder.afterDroppingFirst(count);
        }
        for (int i = 0; i < size; i++) {
            fragments[i] = fragments[i + count];
            kinds[i] = kinds[i + count];
            extras[i] = extras[i + count];
        }
    }

    /** The text outside tags, as it stands. */
    String text(int from, int to) {
        if (to == from + 1) {
            return fragments[from].text();
        }
        joined.setLength(0);
        boolean inTag = false;
        for (int i = from; i < to; i++) {
            if (isMarker(i)) {
                inTag = kinds[i] == BEGIN_TAG;
            } else if (!inTag) {
                joined.append(fragments[i].text());
            }
        }
        return joined.toString();
    }
}
