package dev.dormouse.runtime.internal.format;

import dev.dormouse.runtime.ProgramFormatException;
import dev.dormouse.runtime.ProgramFormatException.Reason;
import dev.dormouse.runtime.internal.language.Language;
import dev.dormouse.runtime.internal.language.UnitIndex;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.InvalidBytecodeException;
import dev.dormouse.runtime.internal.program.Rows;
import dev.dormouse.runtime.internal.program.UnitTable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;

/**
 * What a {@code .dorm} file holds. The header has four 32-bit words: the magic number, the version, the body's length
 * and the body's CRC-32.
 */
public record ProgramFile(Bytecode bytecode, Rows rows, UnitTable units, List<Language> languages) {
    /** Raise it when the opcodes or the tables change, and go on reading the earlier ones. */
    public static final int VERSION = 2;

    /** The first byte cannot start UTF-8 text, so no source file is mistaken for a compiled one. */
    private static final byte[] MAGIC = {(byte) 0x89, 'D', 'R', 'M'};

    private static final int HEADER_BYTES = 16;

    /** A file with one translation and no program, which a reader can fetch when it is wanted. */
    private static final byte[] LANGUAGE_MAGIC = {(byte) 0x89, 'D', 'R', 'L'};

    /** A program with no units to translate. */
    public ProgramFile(Bytecode bytecode, Rows rows) {
        this(bytecode, rows, UnitTable.EMPTY, List.of());
    }

    public void write(OutputStream out) throws IOException {
        Encoder body = ProgramWriter.write(bytecode, rows);
        UnitCodec.write(units, body);
        body.number(languages.size());
        for (Language language : languages) {
            LanguageCodec.write(language, body);
        }
        write(MAGIC, body.finish(), out);
    }

    /** Writes one translation apart from its program. */
    public static void writeLanguage(Language language, OutputStream out) throws IOException {
        Encoder body = new Encoder();
        LanguageCodec.write(language, body);
        write(LANGUAGE_MAGIC, body.finish(), out);
    }

    /** Reads what {@link #writeLanguage} wrote, and verifies it against a program. */
    public static Language readLanguage(InputStream in, Bytecode bytecode, UnitIndex units) throws IOException {
        Decoder decoder = new Decoder(readBody(LANGUAGE_MAGIC, readUpTo(in, HEADER_BYTES), in));
        try {
            Language language = LanguageCodec.read(decoder);
            decoder.expectEnd();
            Verifier.require(
                    language.unitsChecksum() == units.checksum(),
                    "its translation into `" + language.tag() + "` was made for another version of the story");
            LanguageCodec.verify(language, bytecode);
            return language;
        } catch (InvalidBytecodeException e) {
            throw damaged(String.valueOf(e.getMessage()));
        }
    }

    private static void write(byte[] magic, byte[] body, OutputStream out) throws IOException {
        out.write(ByteBuffer.allocate(HEADER_BYTES)
                .put(magic)
                .putInt(VERSION)
                .putInt(body.length)
                .putInt(checksum(body))
                .array());
        out.write(body);
    }

    /** Reads and verifies one program, and leaves the stream just past it. */
    public static ProgramFile read(InputStream in) throws IOException {
        byte[] header = readUpTo(in, HEADER_BYTES);
        Decoder decoder = new Decoder(readBody(MAGIC, header, in));
        try {
            int version = headerField(header, 0);
            ProgramReader reader = new ProgramReader(decoder, version);
            ProgramFile file = version == 1
                    ? new ProgramFile(reader.bytecode(), reader.rows())
                    : new ProgramFile(reader.bytecode(), reader.rows(), UnitCodec.read(decoder), languages(decoder));
            decoder.expectEnd();
            Verifier.verify(file.bytecode);
            Verifier.verifyRows(file.bytecode, file.rows);
            UnitCodec.verify(file.units, file.bytecode);
            for (Language language : file.languages) {
                LanguageCodec.verify(language, file.bytecode);
            }
            return file;
        } catch (InvalidBytecodeException e) {
            throw damaged(e.getMessage() + (e.address() == Bytecode.NONE ? "" : " at address " + e.address()));
        }
    }

    private static List<Language> languages(Decoder in) {
        Language[] languages = new Language[in.count()];
        for (int i = 0; i < languages.length; i++) {
            languages[i] = LanguageCodec.read(in);
        }
        return List.of(languages);
    }

    /** Reads a stream that must hold one program and nothing else. */
    public static ProgramFile readWhole(InputStream in) throws IOException {
        ProgramFile file = read(in);
        if (in.read() >= 0) {
            throw damaged("other bytes follow its end");
        }
        return file;
    }

    private static byte[] readBody(byte[] magic, byte[] start, InputStream in) throws IOException {
        int compared = Math.min(start.length, MAGIC.length);
        if (start.length == 0 || !Arrays.equals(Arrays.copyOf(start, compared), Arrays.copyOf(magic, compared))) {
            throw new ProgramFormatException(
                    Reason.NOT_A_PROGRAM,
                    (start.length == 0 ? "the file is empty" : "this is not a compiled story")
                            + "; `dormouse compile` makes a .dorm file from ink source");
        }
        if (start.length < HEADER_BYTES) {
            throw truncated("it ends inside its header");
        }
        int version = headerField(start, 0);
        if (version > VERSION) {
            throw new ProgramFormatException(
                    Reason.NEWER_VERSION,
                    "the compiled story has format version " + version + ", and this runtime reads up to " + VERSION
                            + "; update Dormouse, or compile the story again with this version");
        }
        int length = headerField(start, 1);
        if (version < 1 || length < 0) {
            throw damaged("its header makes no sense");
        }
        byte[] body = readUpTo(in, length);
        if (body.length < length) {
            throw truncated("its last " + (length - body.length) + " bytes are missing");
        }
        if (checksum(body) != headerField(start, 2)) {
            throw damaged("its checksum does not match");
        }
        return body;
    }

    /** One of the big-endian ints after the magic bytes. */
    private static int headerField(byte[] header, int index) {
        int value = 0;
        for (int i = 0; i < Integer.BYTES; i++) {
            value = value << 8 | (header[MAGIC.length + index * Integer.BYTES + i] & 0xFF);
        }
        return value;
    }

    /** The array grows with the bytes that really arrive, whatever length a header claims. */
    private static byte[] readUpTo(InputStream in, int length) throws IOException {
        byte[] bytes = new byte[Math.min(length, 1 << 16)];
        int size = 0;
        while (size < length) {
            if (size == bytes.length) {
                bytes = Arrays.copyOf(bytes, (int) Math.min(length, 2L * size));
            }
            int count = in.read(bytes, size, bytes.length - size);
            if (count < 0) {
                return Arrays.copyOf(bytes, size);
            }
            size += count;
        }
        return bytes;
    }

    private static int checksum(byte[] body) {
        CRC32 crc = new CRC32();
        crc.update(body);
        return (int) crc.getValue();
    }

    private static ProgramFormatException truncated(String how) {
        return new ProgramFormatException(
                Reason.TRUNCATED, "the compiled story is cut short: " + how + "; copy or compile it again");
    }

    private static ProgramFormatException damaged(String how) {
        return new ProgramFormatException(
                Reason.DAMAGED, "the compiled story is damaged: " + how + "; copy or compile it again");
    }
}
