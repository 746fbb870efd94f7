package dev.dormouse.cli.server.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;

/**
 * The format of a room's file: a magic number, a version, then records. A record is its length, the length's checksum,
 * its content and the content's checksum. The first checksum distinguishes a damaged length from a record that a crash
 * cut short.
 *
 * @param tornBytes how much of an unfinished last record was left out
 */
record RecordFile(int version, List<byte[]> records, int tornBytes) {
    private static final byte[] MAGIC = "DRMROOM".getBytes(US_ASCII);
    private static final byte VERSION = 2;
    private static final int HEAD_BYTES = 2 * Integer.BYTES;
    static final int FRAMING_BYTES = HEAD_BYTES + Integer.BYTES;

    static ByteBuffer preamble() {
        return ByteBuffer.allocate(MAGIC.length + 1).put(MAGIC).put(VERSION).flip();
    }

    static ByteBuffer frame(byte[] content) {
        ByteBuffer record = ByteBuffer.allocate(FRAMING_BYTES + content.length);
        record.putInt(content.length).putInt(checksum(record.array(), 0, Integer.BYTES));
        return record.put(content).putInt(checksum(content, 0, content.length)).flip();
    }

    /** Throws, naming the offset and the cause, for any damage except a torn last record. */
    static RecordFile parse(byte[] bytes) throws IOException {
        if (bytes.length <= MAGIC.length || !Arrays.equals(bytes, 0, MAGIC.length, MAGIC, 0, MAGIC.length)) {
            throw new IOException("it is not a room's file");
        } else if (bytes[MAGIC.length] < 1 || bytes[MAGIC.length] > VERSION) {
            throw new IOException(
                    "it has version " + bytes[MAGIC.length] + ", and this Dormouse reads up to " + VERSION);
        }
        List<byte[]> records = new ArrayList<>();
        int start = MAGIC.length + 1;
        while (start < bytes.length) {
            int content = start + HEAD_BYTES;
            boolean headIsValid = hasValidChecksum(bytes, start, Integer.BYTES);
            long length =
                    headIsValid ? Integer.toUnsignedLong(ByteBuffer.wrap(bytes).getInt(start)) : 0;
            long end = headIsValid ? content + length + Integer.BYTES : content;
            if (!headIsValid || !hasValidChecksum(bytes, content, length)) {
                if (end <= writtenLength(bytes)) {
                    throw new IOException("the record at byte " + start + " is damaged");
                }
                break;
            }
            records.add(Arrays.copyOfRange(bytes, content, content + (int) length));
            start = (int) end;
        }
        return new RecordFile(bytes[MAGIC.length], records, bytes.length - start);
    }

    /** When the power fails, a file may have grown by blocks that were never written, and read as zeros. */
    private static int writtenLength(byte[] bytes) {
        int length = bytes.length;
        while (bytes[length - 1] == 0) {
            length--;
        }
        return length;
    }

    /** Whether the bytes are all there, and followed by their checksum. */
    private static boolean hasValidChecksum(byte[] bytes, int start, long length) {
        return start + length + Integer.BYTES <= bytes.length
                && ByteBuffer.wrap(bytes).getInt(start + (int) length) == checksum(bytes, start, (int) length);
    }

    /** Sets the two low bits, so that a complete record never ends in 0 and looks torn, even with one bit flipped. */
    private static int checksum(byte[] bytes, int start, int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, start, length);
        return (int) crc.getValue() | 0b11;
    }
}
