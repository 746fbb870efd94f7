package dev.dormouse.runtime.internal.format;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes numbers and text compactly, for {@link Decoder} to read. */
public final class Encoder {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Map<String, Integer> written = new HashMap<>();

    /**
     * A zigzag varint: seven bits to a byte, low ones first, with the sign in the lowest bit. -64 to 63 take one byte.
     */
    public void number(int value) {
        int rest = (value << 1) ^ (value >> 31);
        while ((rest & ~0x7F) != 0) {
            bytes.write(rest | 0x80);
            rest >>>= 7;
        }
        bytes.write(rest);
    }

    void flag(boolean value) {
        number(value ? 1 : 0);
    }

    void numbers(int[] values) {
        number(values.length);
        for (int value : values) {
            number(value);
        }
    }

    /** Writes each number as its difference from the one before, which is shorter when they are close. */
    void deltas(int[] values) {
        number(values.length);
        int previous = 0;
        for (int value : values) {
            number(value - previous);
            previous = value;
        }
    }

    /** A length and that many bytes of UTF-8; or, below zero, which earlier text it repeats. */
    public void text(String text) {
        Integer earlier = written.putIfAbsent(text, written.size());
        if (earlier != null) {
            number(~earlier);
        } else {
            byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
            number(utf8.length);
            bytes.write(utf8, 0, utf8.length);
        }
    }

    void texts(List<String> texts) {
        number(texts.size());
        for (String text : texts) {
            text(text);
        }
    }

    void bytes(byte[] values) {
        number(values.length);
        bytes.write(values, 0, values.length);
    }

    public byte[] finish() {
        return bytes.toByteArray();
    }
}
