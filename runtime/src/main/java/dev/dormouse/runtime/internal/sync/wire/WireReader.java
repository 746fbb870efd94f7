package dev.dormouse.runtime.internal.sync.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Reads what {@link WireWriter} writes. It checks every length, and fails only with {@link MalformedException}. */
public final class WireReader {
    /** Seven bytes hold 49 bits, which JavaScript's numbers hold exactly too. */
    private static final int MAX_VARINT_BYTES = 7;

    private final byte[] bytes;
    private int position;

    public WireReader(byte[] bytes) {
        this.bytes = bytes;
    }

    public boolean hasMore() {
        return position < bytes.length;
    }

    public void expectEnd() {
        if (hasMore()) {
            throw new MalformedException("there are " + (bytes.length - position) + " bytes too many");
        }
    }

    public int u8() {
        require(1);
        return bytes[position++] & 0xFF;
    }

    public int u16() {
        return u8() | u8() << 8;
    }

    public boolean bool() {
        return u8() != 0;
    }

    public long varint() {
        long value = 0;
        for (int i = 0; i < MAX_VARINT_BYTES; i++) {
            int next = u8();
            value |= (long) (next & 0x7F) << (7 * i);
            if (next < 0x80) {
                return value;
            }
        }
        throw new MalformedException("a number is longer than " + MAX_VARINT_BYTES + " bytes");
    }

    public int smallVarint() {
        long value = varint();
        if (value > Integer.MAX_VALUE) {
            throw new MalformedException("the number " + value + " is too large");
        }
        return (int) value;
    }

    public byte[] raw(long length) {
        require(length);
        int start = position;
        position += (int) length;
        return Arrays.copyOfRange(bytes, start, position);
    }

    public byte[] rest() {
        return raw(bytes.length - position);
    }

    public byte[] blob() {
        return raw(varint());
    }

    public String text() {
        return text(varint());
    }

    public String text(long length) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(raw(length))).toString();
        } catch (CharacterCodingException e) {
            throw new MalformedException("a text is not UTF-8");
        }
    }

    public <T> List<T> list(Supplier<T> readItem) {
        long count = varint();
        require(count);
        List<T> items = new ArrayList<>();
        while (items.size() < count) {
            items.add(readItem.get());
        }
        return List.copyOf(items);
    }

    private void require(long length) {
        if (length > bytes.length - position) {
            throw new MalformedException("the bytes end too soon");
        }
    }
}
