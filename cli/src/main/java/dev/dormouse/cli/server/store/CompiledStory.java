package dev.dormouse.cli.server.store;

import dev.dormouse.runtime.Program;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.WeakReference;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;

/** The bytes of a {@code .dorm} file, named by their hash. A stored one is read only when its bytes are needed. */
public final class CompiledStory {
    /** Fetches a story's bytes. */
    public interface Source {
        byte[] read() throws IOException;
    }

    private static final Map<String, WeakReference<Program>> PROGRAMS = new HashMap<>();

    private final String hash;
    private final Source source;

    private CompiledStory(String hash, Source source) {
        this.hash = hash;
        this.source = source;
    }

    public static CompiledStory of(byte[] bytes) {
        return new CompiledStory(hashOf(bytes), () -> bytes);
    }

    /** The bytes are made again when needed, which is seldom, and not held in memory. */
    public static CompiledStory of(Program program) {
        return new CompiledStory(hashOf(write(program)), () -> write(program));
    }

    private static byte[] write(Program program) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            program.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static CompiledStory stored(String hash, Source source) {
        return new CompiledStory(hash, () -> {
            byte[] bytes = source.read();
            if (!hashOf(bytes).equals(hash)) {
                throw new IOException("the stored story " + hash + " is damaged");
            }
            return bytes;
        });
    }

    /** SHA-256, as 64 lower-case hexadecimal digits. */
    public String hash() {
        return hash;
    }

    public byte[] bytes() throws IOException {
        return source.read();
    }

    /** Many rooms can reopen at once after an edit, and all need the same earlier story. */
    public Program program() throws IOException {
        synchronized (PROGRAMS) {
            WeakReference<Program> cached = PROGRAMS.get(hash);
            Program program = cached == null ? null : cached.get();
            if (program == null) {
                program = Program.read(new ByteArrayInputStream(bytes()));
                PROGRAMS.put(hash, new WeakReference<>(program));
            }
            return program;
        }
    }

    private static String hashOf(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
