package dev.dormouse.runtime.internal.sync.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Collection;
import java.util.function.Consumer;

/** Appends the protocol's primitive types to a buffer that grows. */
public final class WireWriter {
    /** The largest number that a {@link WireReader} accepts. */
    static final long MAX_VARINT = (1L << 49) - 1;

    private byte[] buffer = new byte[32];
    private int size;

    public static int varintBytes(long value) {
        return (Long.SIZE - Long.numberOfLeadingZeros(value | 1) + 6) / 7;
    }

    public int size() {
        return size;
    }

    public byte[] toBytes() {
        return Arrays.copyOf(buffer, size);
    }

    public WireWriter u8(int value) {
        reserve(1);
        buffer[size++] = (byte) value;
        return this;
    }

    public WireWriter u16(int value) {
        return u8(value).u8(value >> 8);
    }

    public WireWriter bool(boolean value) {
        return u8(value ? 1 : 0);
    }

    public WireWriter varint(long value) {
        long rest = value;
        for (; rest >= 0x80; rest >>= 7) {
            u8((int) rest | 0x80);
        }
        return u8((int) rest);
    }

    public WireWriter raw(byte[] bytes) {
        return raw(bytes, 0, bytes.length);
    }

    public WireWriter raw(byte[] bytes, int offset, int length) {
        reserve(length);
        System.arraycopy(bytes, offset, buffer, size, length);
        size += length;
        return this;
    }

    public WireWriter blob(byte[] bytes) {
        return varint(bytes.length).raw(bytes);
    }

    public WireWriter text(String text) {
        return blob(text.getBytes(UTF_8));
    }

    public <T> WireWriter list(Collection<T> items, Consumer<T> writeItem) {
        varint(items.size());
        items.forEach(writeItem);
        return this;
    }

    private void reserve(int more) {
        if (size + more > buffer.length) {
            buffer = Arrays.copyOf(buffer, Math.max(size + more, 2 * buffer.length));
        }
    }
}
