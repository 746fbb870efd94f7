package dev.dormouse.runtime.internal.save.outline;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.Scope;
import dev.dormouse.runtime.internal.value.Whitespace;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;

/**
 * Tells an edited story from an unrelated one. A save holds a sample of its story's names and texts, chosen by their
 * hashes, and the loading story must have enough of them.
 */
public final class SimilaritySample {
    private static final int SAMPLE_SIZE = 16;

    private final int[] names;
    private final int[] texts;

    /** A hash of the opcodes. It is the only evidence left when a story has no names and every word was changed. */
    private final int[] shape;

    private final String sample;

    SimilaritySample(Bytecode bytecode) {
        IntSet nameHashes = new IntOpenHashSet();
        for (Global global : bytecode.globals()) {
            add(global.name(), nameHashes);
        }
        for (Scope scope : bytecode.scopes()) {
            add(scope.path(), nameHashes);
        }
        IntSet textHashes = new IntOpenHashSet();
        for (String text : bytecode.strings()) {
            add(text, textHashes);
        }
        StableHash opcodes = new StableHash();
        for (int address = 0; address < bytecode.code().length; address = bytecode.next(address)) {
            opcodes.add(bytecode.code()[address]);
        }
        names = ascending(nameHashes);
        texts = ascending(textHashes);
        shape = new int[] {(int) opcodes.digits(WordSketch.HASH_DIGITS)};
        sample = sampleOf(names) + " " + sampleOf(texts) + " " + sampleOf(shape);
    }

    private static void add(String text, IntSet hashes) {
        WordSketch words = new WordSketch().addText(text);
        if (words.size() > 0) {
            hashes.add(words.hash());
        }
    }

    private static int[] ascending(IntSet hashes) {
        int[] sorted = hashes.toIntArray();
        Arrays.sort(sorted);
        return sorted;
    }

    private static String sampleOf(int[] hashes) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < Math.min(SAMPLE_SIZE, hashes.length); i++) {
            Base64Digits.write(hashes[i], WordSketch.HASH_DIGITS, text);
        }
        return text.toString();
    }

    public String sample() {
        return sample;
    }

    /** Whether this program has a third of the names or a quarter of the texts of the one that gave a sample. */
    public boolean resembles(String otherSample) {
        String[] parts = Whitespace.splitAtSpaces(otherSample);
        if (parts.length != 3) {
            throw Base64Digits.garbled();
        }
        // With no names, and no text on one side, nothing shows that the stories differ.
        boolean nothingToCompare = parts[0].isEmpty() && names.length == 0 && (parts[1].isEmpty() || texts.length == 0);
        return nothingToCompare
                || has(names, parts[0], 3)
                || has(texts, parts[1], 4)
                || (parts[0].isEmpty() && has(shape, parts[2], 1));
    }

    private static boolean has(int[] hashes, String sampled, int oneIn) {
        int found = 0;
        for (int at = 0; at < sampled.length(); at += WordSketch.HASH_DIGITS) {
            found += Arrays.binarySearch(hashes, (int) Base64Digits.read(sampled, at, WordSketch.HASH_DIGITS)) >= 0
                    ? 1
                    : 0;
        }
        return found > 0 && found * oneIn >= sampled.length() / WordSketch.HASH_DIGITS;
    }
}
