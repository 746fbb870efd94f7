package dev.dormouse.runtime.internal.format;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;

/** Writes a file so that, whatever happens, it holds either all of the old content or all of the new. */
public final class AtomicFile {
    /** What is to be in the file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    /** Follows a link, keeps the old file's permissions, and returns once the content is on the disk. */
    public static void replace(Path file, Content content) throws IOException {
        if (!Files.exists(file)) {
            swapIn(file.toAbsolutePath(), content);
        } else if (Files.isRegularFile(file)) {
            swapIn(file.toRealPath(), content);
        } else {
            // Renaming over a device or a pipe would destroy it.
            try (OutputStream out = Files.newOutputStream(file)) {
                content.writeTo(out);
            }
        }
    }

    private static void swapIn(Path file, Content content) throws IOException {
        Path draft = file.resolveSibling(".dormouse-" + Long.toHexString(System.nanoTime()) + ".tmp");
        FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        try {
            try (channel) {
                copyPermissions(file, draft);
                content.writeTo(Channels.newOutputStream(channel));
                channel.force(true);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
        syncFolder(requireNonNull(file.getParent()));
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        if (Files.exists(from) && Files.getFileAttributeView(from, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
        }
    }

    /** Makes the rename itself outlast a power cut. */
    private static void syncFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        } catch (IOException e) {
            // Windows cannot open a folder. The file is whole either way.
        }
    }
}
