package dev.dormouse.runtime.internal.save.outline;

import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.internal.save.snapshot.SaveErrors;

/** Numbers as a fixed count of base-64 digits, which JSON need not escape. */
final class Base64Digits {
    static final int BITS = 6;

    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

    private Base64Digits() {}

    static void write(long number, int count, StringBuilder to) {
        for (int digit = count - 1; digit >= 0; digit--) {
            to.append(ALPHABET.charAt((int) (number >>> (digit * BITS)) & (ALPHABET.length() - 1)));
        }
    }

    static long read(String text, int from, int count) {
        long number = 0;
        for (int i = from; i < from + count; i++) {
            int digit = i < text.length() ? ALPHABET.indexOf(text.charAt(i)) : -1;
            if (digit < 0) {
                throw garbled();
            }
            number = number << BITS | digit;
        }
        return number;
    }

    static SaveException garbled() {
        return SaveErrors.of("its description of the story is garbled");
    }
}
