package dev.dormouse.runtime.internal.vm;

/**
 * A run of output text, with the facts that {@link Output} needs. For a constant they are computed once.
 *
 * @param normalized the result of {@link Spaces#normalize}; the same object if that changes nothing
 * @param blank whether it is only spaces and tabs
 * @param breaksLine whether a line end stands at its start or end, spaces aside
 * @param constant whether this very object is used each time that its instruction runs
 */
record TextFragment(String text, String normalized, boolean blank, boolean breaksLine, boolean constant) {
    TextFragment(String text, String normalized, boolean blank, boolean breaksLine) {
        this(text, normalized, blank, breaksLine, false);
    }

    static TextFragment ofConstant(String text) {
        TextFragment fragment = of(text);
        return new TextFragment(text, fragment.normalized, fragment.blank, fragment.breaksLine, true);
    }

    static TextFragment of(String text) {
        int first = 0;
        int last = text.length() - 1;
        while (first <= last && Spaces.isSpace(text.charAt(first))) {
            first++;
        }
        while (last > first && Spaces.isSpace(text.charAt(last))) {
            last--;
        }
        boolean blank = first > last;
        boolean breaksLine = !blank && (text.charAt(first) == '\n' || text.charAt(last) == '\n');
        return new TextFragment(text, Spaces.normalize(text), blank, breaksLine);
    }

    /** Text that is known to have no whitespace, such as a number. */
    static TextFragment ofWord(String word) {
        return new TextFragment(word, word, false, false);
    }

    /** As {@link #isWords()}, without the cost of making the fragment. */
    static boolean isWords(String text) {
        String trimmed = Spaces.trim(text);
        return !trimmed.isEmpty() && !trimmed.startsWith("\n") && !trimmed.endsWith("\n");
    }

    boolean startsWithSpace() {
        return Spaces.isSpace(text.charAt(0));
    }

    boolean endsWithSpace() {
        return Spaces.isSpace(text.charAt(text.length() - 1));
    }

    boolean isWords() {
        return !blank && !breaksLine;
    }
}
