package dev.dormouse.cli.server.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** A {@link RecordFile} that is open for appending. */
final class Journal implements AutoCloseable {
    private static final int MIN_GROWTH_BYTES = 256 << 10;

    private final FileChannel channel;
    private final long baseBytes;
    private long appendedBytes;

    /** Replaces the file with one of these records. Whatever happens, it holds either the old ones or the new. */
    Journal(Path file, byte[]... records) throws IOException {
        Path draft = file.resolveSibling(file.getFileName() + ".draft");
        try (FileChannel out = FileChannel.open(draft, CREATE, TRUNCATE_EXISTING, WRITE)) {
            write(out, RecordFile.preamble());
            for (byte[] record : records) {
                write(out, RecordFile.frame(record));
            }
            out.force(true);
            baseBytes = out.size();
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        forceFolder(file.toAbsolutePath().resolveSibling(""));
        channel = FileChannel.open(file, WRITE, StandardOpenOption.APPEND);
    }

    /** Windows cannot open a folder, and needs no help to keep a rename. */
    private static void forceFolder(Path folder) throws IOException {
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel entries = FileChannel.open(folder, READ)) {
                entries.force(true);
            }
        }
    }

    private static void write(FileChannel out, ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) {
            out.write(bytes);
        }
    }

    void append(byte[] record, boolean durably) throws IOException {
        ByteBuffer framed = RecordFile.frame(record);
        appendedBytes += framed.remaining();
        write(channel, framed);
        if (durably) {
            channel.force(false);
        }
    }

    /** Whether it is time to start afresh. Waiting until it has doubled keeps the cost of that in proportion. */
    boolean isOvergrown() {
        return appendedBytes >= Math.max(MIN_GROWTH_BYTES, baseBytes);
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            // All that was promised has been forced to disk already.
        }
    }
}
