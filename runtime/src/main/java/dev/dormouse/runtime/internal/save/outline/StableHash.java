package dev.dormouse.runtime.internal.save.outline;

import java.util.List;

/** A running 64-bit hash that is the same on every machine and in every version. */
final class StableHash {
    private static final int FINGERPRINT_DIGITS = 10;

    private long state = 1;

    StableHash add(long number) {
        state = (state ^ number) * 0x9E37_79B9_7F4A_7C15L;
        state ^= state >>> 29;
        return this;
    }

    StableHash add(String text) {
        for (int i = 0; i < text.length(); i++) {
            add(text.charAt(i));
        }
        return add(-1);
    }

    StableHash add(List<String> texts) {
        for (String text : texts) {
            add(text);
        }
        return add(-2);
    }

    /** As much of the hash as fits in some {@link Base64Digits}. */
    long digits(int count) {
        return (state * 0x9E37_79B9_7F4A_7C15L) >>> (Long.SIZE - count * Base64Digits.BITS);
    }

    String fingerprint() {
        StringBuilder text = new StringBuilder();
        Base64Digits.write(digits(FINGERPRINT_DIGITS), FINGERPRINT_DIGITS, text);
        return text.toString();
    }
}
