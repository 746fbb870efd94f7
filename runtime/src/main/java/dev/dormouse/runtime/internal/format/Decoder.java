package dev.dormouse.runtime.internal.format;

import dev.dormouse.runtime.internal.program.InvalidBytecodeException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads what {@link Encoder} wrote. No count can exceed the bytes that are left, which bounds every allocation. */
public final class Decoder {
    private final byte[] bytes;
    private final List<String> texts = new ArrayList<>();
    private int offset;

    public Decoder(byte[] bytes) {
        this.bytes = bytes;
    }

    public int number() {
        int bits = 0;
        for (int shift = 0; shift < Integer.SIZE && offset < bytes.length; shift += 7) {
            int next = bytes[offset++];
            bits |= (next & 0x7F) << shift;
            if (next >= 0) {
                return (bits >>> 1) ^ -(bits & 1);
            }
        }
        throw new InvalidBytecodeException("a number has no end");
    }

    boolean flag() {
        return number() != 0;
    }

    /** How many entries follow, each of at least one byte. */
    int count() {
        return checkLength(number());
    }

    <E extends Enum<E>> E oneOf(E[] constants) {
        int ordinal = number();
        if (ordinal < 0 || ordinal >= constants.length) {
            throw new InvalidBytecodeException("an entry is of the unknown kind " + ordinal);
        }
        return constants[ordinal];
    }

    int[] numbers() {
        int[] values = new int[count()];
        for (int i = 0; i < values.length; i++) {
            values[i] = number();
        }
        return values;
    }

    int[] deltas() {
        int[] values = numbers();
        for (int i = 1; i < values.length; i++) {
            values[i] += values[i - 1];
        }
        return values;
    }

    public String text() {
        int length = number();
        if (length < 0) {
            if (~length >= texts.size()) {
                throw new InvalidBytecodeException("a text repeats one that is not there");
            }
            return texts.get(~length);
        }
        String text = utf8(bytes, offset, checkLength(length));
        offset += length;
        texts.add(text);
        return text;
    }

    /** The JavaScript build replaces this method. */
    private static String utf8(byte[] bytes, int start, int length) {
        return new String(bytes, start, length, StandardCharsets.UTF_8);
    }

    List<String> texts() {
        String[] list = new String[count()];
        for (int i = 0; i < list.length; i++) {
            list[i] = text();
        }
        return List.of(list);
    }

    byte[] bytes() {
        int length = count();
        offset += length;
        return Arrays.copyOfRange(bytes, offset - length, offset);
    }

    public boolean isAtEnd() {
        return offset == bytes.length;
    }

    void expectEnd() {
        if (!isAtEnd()) {
            throw new InvalidBytecodeException("bytes are left over after the last table");
        }
    }

    private int checkLength(int count) {
        if (count < 0 || count > bytes.length - offset) {
            throw new InvalidBytecodeException("a table or a text is longer than the file");
        }
        return count;
    }
}
