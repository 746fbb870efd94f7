package dev.dormouse.cli.server.store;

import static java.nio.file.StandardOpenOption.WRITE;

import dev.dormouse.runtime.internal.format.AtomicFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A {@link RecordFile} that is open for appending. */
final class Journal implements AutoCloseable {
    private static final int MIN_GROWTH_BYTES = 256 << 10;

    private final FileChannel channel;
    private final long baseBytes;
    private long appendedBytes;

    /** Atomically replaces the file with a new one that holds these records. */
    Journal(Path file, byte[]... records) throws IOException {
        AtomicFile.replaceOwned(file, out -> {
            out.write(RecordFile.preamble().array());
            for (byte[] record : records) {
                out.write(RecordFile.frame(record).array());
            }
        });
        baseBytes = Files.size(file);
        channel = FileChannel.open(file, WRITE, StandardOpenOption.APPEND);
    }

    void append(byte[] record, boolean durably) throws IOException {
        ByteBuffer framed = RecordFile.frame(record);
        appendedBytes += framed.remaining();
        while (framed.hasRemaining()) {
            channel.write(framed);
        }
        if (durably) {
            channel.force(false);
        }
    }

    /** Whether to rewrite the file from a snapshot. Waiting until it has doubled keeps the amortised cost constant. */
    boolean needsCompaction() {
        return appendedBytes >= Math.max(MIN_GROWTH_BYTES, baseBytes);
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            // Every record that had to be durable is already on disk.
        }
    }
}
