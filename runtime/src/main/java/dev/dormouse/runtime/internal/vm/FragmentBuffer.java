package dev.dormouse.runtime.internal.vm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The fragments of text, line ends and markers that a flow has put out, and how they are joined up. */
final class FragmentBuffer {
    static final int WORDS = 0;
    static final int BLANK = 1;
    static final int NEWLINE = 2;
    static final int BEGIN_TAG = 3;
    static final int END_TAG = 4;
    static final int BEGIN_STRING = 5;

    /** Trimmed away, but still there because indices above it are in use. */
    static final int TRIMMED = 6;

    /** A whole tag inside a string. Its fragment has no text, and the tag as its tidy form. */
    private static final int EXTRACTED_TAG = 7;

    /**
     * Glue in a function that has said nothing. Ink finds where a function began by counting fragments, glue included.
     */
    static final int GLUE = 8;

    static final TextFragment NO_TEXT = TextFragment.of("");
    static final TextFragment LINE_END = TextFragment.of("\n");

    private final StringBuilder joined = new StringBuilder();
    private TextFragment[] fragments = new TextFragment[16];
    private byte[] kinds = new byte[16];

    /** For text, the address it came from. For the start of a string or a tag, the state to go back to. */
    private int[] extras = new int[16];

    int size;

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

    int kind(int index) {
        return kinds[index];
    }

    int extra(int index) {
        return extras[index];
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
    }

    /**
     * Turns all from a tag's start into one fragment that is no text. Tags that were inside it stay, and come first.
     */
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

    /** Removes all from an index on, but for the tags that were set aside. */
    void keepOnlyTagsFrom(int start) {
        int end = size;
        size = start;
        for (int i = start; i < end; i++) {
            if (kinds[i] == EXTRACTED_TAG) {
                add(EXTRACTED_TAG, fragments[i], 0);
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
        for (int i = 0; i < size; i++) {
            fragments[i] = fragments[i + count];
            kinds[i] = kinds[i + count];
            extras[i] = extras[i + count];
        }
    }

    /** Joins fragments into a line. A line of one constant is that very string. */
    OutputLine line(int from, int to, boolean endsWithNewline, int address) {
        if (to == from + 1 && kinds[from] == WORDS) {
            return new OutputLine(fragments[from].normalized(), List.of(), endsWithNewline, extras[from]);
        }
        int first = firstText(from, to);
        return new OutputLine(
                normalizedText(from, to), tags(from, to), endsWithNewline, first < to ? extras[first] : address);
    }

    /** What {@link Spaces#normalize} makes of {@link #text}, put together from fragments that are tidy already. */
    private String normalizedText(int from, int to) {
        String first = "";
        joined.setLength(0);
        boolean inTag = false;
        boolean pendingSpace = false;
        boolean atLineStart = true;
        for (int i = from; i < to; i++) {
            TextFragment fragment = fragments[i];
            if (isMarker(i)) {
                inTag = kinds[i] == BEGIN_TAG;
            } else if (!inTag && fragment.blank()) {
                pendingSpace |= !fragment.text().isEmpty();
            } else if (!inTag) {
                String words = fragment.normalized();
                if (first.isEmpty()) {
                    first = words;
                } else {
                    joined.append(joined.isEmpty() ? first : "");
                    if ((pendingSpace || fragment.startsWithSpace()) && !atLineStart && words.charAt(0) != '\n') {
                        joined.append(' ');
                    }
                    joined.append(words);
                }
                pendingSpace = fragment.endsWithSpace();
                atLineStart = words.endsWith("\n");
            }
        }
        return joined.isEmpty() ? first : joined.toString();
    }

    /** The first words outside a tag, or else the first text of any kind. */
    private int firstText(int from, int to) {
        int fallback = to;
        boolean inTag = false;
        for (int i = from; i < to; i++) {
            if (isMarker(i)) {
                inTag = kinds[i] == BEGIN_TAG;
            } else if (kinds[i] == WORDS && !inTag) {
                return i;
            } else if (kinds[i] != GLUE) {
                fallback = Math.min(fallback, i);
            }
        }
        return fallback;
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

    private List<String> tags(int from, int to) {
        List<String> tags = null;
        for (int i = from; i < to; i++) {
            if (kinds[i] == BEGIN_TAG) {
                int end = i + 1;
                while (end < to && !isMarker(end)) {
                    end++;
                }
                String tag = text(i + 1, end);
                if (!tag.isEmpty()) {
                    tags = tags == null ? new ArrayList<>() : tags;
                    tags.add(end == i + 2 ? fragments[i + 1].normalized() : Spaces.normalize(tag));
                }
            }
        }
        return tags == null ? List.of() : List.copyOf(tags);
    }
}
