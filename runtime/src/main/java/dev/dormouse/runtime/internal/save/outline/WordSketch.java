package dev.dormouse.runtime.internal.save.outline;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Collects words, ignoring case and punctuation, into a hash of them all and a sketch of the first few. A sketch is a
 * Bloom filter with two bits for each word, so two texts share about the same fraction of bits as of words.
 */
final class WordSketch {
    static final int HASH_DIGITS = 4;
    static final int SKETCH_DIGITS = 10;

    /** Texts that are no more similar than this count as unrelated. */
    static final float CHANCE_SIMILARITY = 0.3f;

    private static final int SKETCH_BITS = SKETCH_DIGITS * Base64Digits.BITS;

    /** More would fill the sketch up, until all texts looked alike. */
    private static final int MAX_SKETCHED = 10;

    private final List<Long> words = new ArrayList<>();

    /** From 0 for nothing in common to 1 for the same sketch. Unrelated texts get about 0.15. */
    static float similarity(long sketch, long other) {
        return (sketch & other) == 0 ? 0 : (float) Long.bitCount(sketch & other) / Long.bitCount(sketch | other);
    }

    /** Adds prose. Each ideograph and each emoji is a word, as they need no spaces between them. */
    WordSketch addText(String text) {
        int start = 0;
        for (int at = 0; at < text.length(); ) {
            int letter = text.codePointAt(at);
            int next = at + Character.charCount(letter);
            boolean standsAlone =
                    Character.isIdeographic(letter) || Character.getType(letter) == Character.OTHER_SYMBOL;
            if (standsAlone || !Character.isLetterOrDigit(letter)) {
                addWord(text.substring(start, at));
                addWord(standsAlone ? text.substring(at, next) : "");
                start = next;
            }
            at = next;
        }
        return addWord(text.substring(start));
    }

    WordSketch addWord(String word) {
        if (!word.isEmpty()) {
            words.add(new StableHash().add(word.toLowerCase(Locale.ROOT)).digits(SKETCH_DIGITS));
        }
        return this;
    }

    int size() {
        return words.size();
    }

    /** Whether there are enough words to fill a sketch, even if they start by repeating {@code echoed}. */
    boolean fillsSketchAfter(WordSketch echoed) {
        return size() >= echoed.size() + MAX_SKETCHED;
    }

    int hash() {
        StableHash hash = new StableHash();
        for (int i = 0; i < size(); i++) {
            hash.add(words.get(i));
        }
        return (int) hash.digits(HASH_DIGITS);
    }

    long sketch() {
        return sketchFrom(0);
    }

    /** A sketch without the prefix shared with {@code echoed}, as when a taken choice prints its own text. */
    long sketchAfter(WordSketch echoed) {
        return sketchFrom(echoLength(echoed));
    }

    int sizeAfter(WordSketch echoed) {
        return size() - echoLength(echoed);
    }

    private int echoLength(WordSketch echoed) {
        int from = 0;
        while (from < Math.min(size(), echoed.size()) && words.get(from).equals(echoed.words.get(from))) {
            from++;
        }
        return from;
    }

    private long sketchFrom(int from) {
        long sketch = 0;
        for (int i = from; i < Math.min(size(), from + MAX_SKETCHED); i++) {
            long word = words.get(i);
            sketch |= 1L << (word % SKETCH_BITS) | 1L << (word / SKETCH_BITS % SKETCH_BITS);
        }
        return sketch;
    }
}
