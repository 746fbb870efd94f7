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
    /** Writes the new content. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    /** Follows a symbolic link, keeps the old file's permissions, and returns once the content is on disk. */
    public static void replace(Path file, Content content) throws IOException {
        if (!Files.exists(file)) {
            replaceRegular(file.toAbsolutePath(), content);
        } else if (Files.isRegularFile(file)) {
            replaceRegular(file.toRealPath(), content);
        } else {
            // Renaming over a device or a pipe would destroy it.
            try (OutputStream out = Files.newOutputStream(file)) {
                content.writeTo(out);
            }
        }
    }

    /**
     * Replaces a file that only this process writes, such as a journal. The temporary file has a fixed name, so the next
     * call reuses one that a crash left behind. Unlike {@link #replace}, it throws if the rename cannot be made durable.
     */
    public static void replaceOwned(Path file, Content content) throws IOException {
        Path draft = file.resolveSibling(file.getFileName() + ".draft");
        writeAndRename(
                draft,
                file,
                content,
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING,
                StandardOpenOption.WRITE);
        syncFolderOf(file);
    }

    private static void replaceRegular(Path file, Content content) throws IOException {
        Path draft = file.resolveSibling(".dormouse-" + Long.toHexString(System.nanoTime()) + ".tmp");
        Content withPermissions = out -> {
            copyPermissions(file, draft);
            content.writeTo(out);
        };
        writeAndRename(draft, file, withPermissions, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        try {
            syncFolderOf(file);
        } catch (IOException e) {
            // Some file systems cannot sync a folder. The file is whole either way.
        }
    }

    private static void writeAndRename(Path draft, Path file, Content content, StandardOpenOption... options)
            throws IOException {
        FileChannel channel = FileChannel.open(draft, options);
        try {
            try (channel) {
                content.writeTo(Channels.newOutputStream(channel));
                channel.force(true);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        if (Files.exists(from) && Files.getFileAttributeView(from, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
        }
    }

    /** Makes a rename survive a power cut. Windows cannot open a folder, and does not need this. */
    private static void syncFolderOf(Path file) throws IOException {
        if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Path folder = requireNonNull(file.toAbsolutePath().getParent());
            try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
                channel.force(true);
            }
        }
    }
}
