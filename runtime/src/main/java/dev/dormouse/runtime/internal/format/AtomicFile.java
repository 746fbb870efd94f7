package dev.dormouse.runtime.internal.format;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes a file so that, whatever happens, it holds either all of the old content or all of the new. */
public final class AtomicFile {
    private static final String DRAFT_PREFIX = ".dormouse-";
    private static final String DRAFT_SUFFIX = ".tmp";

    /** A writer locks its draft just after creating it, so an empty draft may be in use though it is not locked. */
    private static final long EMPTY_DRAFT_MILLIS = 10_000;

    /** Writes the new content. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    /**
     * Follows a symbolic link, keeps the old file's permissions, and returns once the content is on disk. It also
     * deletes the drafts that killed processes have left in that folder.
     */
    public static void replace(Path file, Content content) throws IOException {
        if (!Files.exists(file)) {
            replaceRegular(file.toAbsolutePath(), null, content);
        } else if (Files.isRegularFile(file)) {
            replaceRegular(
                    file.toRealPath(), hasPermissions(file) ? Files.getPosixFilePermissions(file) : null, content);
        } else {
            // Renaming over a device or a pipe would destroy it.
            try (OutputStream out = Files.newOutputStream(file)) {
                content.writeTo(out);
            }
        }
    }

    private static void replaceRegular(Path file, @Nullable Set<PosixFilePermission> permissions, Content content)
            throws IOException {
        Path folder = requireNonNull(file.getParent());
        deleteAbandonedDrafts(folder);
        replace(
                file,
                folder.resolve(DRAFT_PREFIX + Long.toHexString(System.nanoTime()) + DRAFT_SUFFIX),
                permissions,
                content);
        try {
            syncFolder(folder);
        } catch (IOException e) {
            // Some file systems cannot sync a folder. The file is whole either way.
        }
    }

    /**
     * Writes a draft, which must not exist, and renames it. The rename is durable only after {@link #syncFolder}.
     *
     * @param permissions null for the system's default
     */
    @SuppressWarnings("try") // Closing twice is harmless.
    public static void replace(Path file, Path draft, @Nullable Set<PosixFilePermission> permissions, Content content)
            throws IOException {
        FileChannel channel = create(draft, permissions);
        try (channel) {
            tryLock(channel);
            content.writeTo(Channels.newOutputStream(channel));
            channel.force(true);
            try {
                // Closing releases the lock, so the rename comes first.
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException e) {
                // Some network file systems cannot rename an open file.
                channel.close();
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static FileChannel create(Path draft, @Nullable Set<PosixFilePermission> permissions) throws IOException {
        Set<StandardOpenOption> options = Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        if (permissions == null || !hasPermissions(draft)) {
            return FileChannel.open(draft, options);
        }
        FileChannel channel = FileChannel.open(draft, options, PosixFilePermissions.asFileAttribute(permissions));
        try {
            Files.setPosixFilePermissions(draft, permissions);
        } catch (IOException e) {
            // Some file systems refuse this. It only restores what the umask took away, so the file is no less private.
        }
        return channel;
    }

    private static boolean tryLock(FileChannel channel) {
        try {
            return channel.tryLock() != null;
        } catch (IOException | OverlappingFileLockException unsupportedOrOurs) {
            return false;
        }
    }

    private static void deleteAbandonedDrafts(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                String name = String.valueOf(file.getFileName());
                if (name.startsWith(DRAFT_PREFIX) && name.endsWith(DRAFT_SUFFIX) && Files.isRegularFile(file)) {
                    deleteIfAbandoned(file);
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            // Tidying up must never fail a save.
        }
    }

    private static void deleteIfAbandoned(Path draft) {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
            long ageMillis = System.currentTimeMillis()
                    - Files.getLastModifiedTime(draft).toMillis();
            if ((channel.size() > 0 || ageMillis > EMPTY_DRAFT_MILLIS) && tryLock(channel)) {
                Files.delete(draft);
            }
        } catch (IOException e) {
            // It is another user's, or its writer has just renamed it.
        }
    }

    /** Whether the file system has POSIX permissions. */
    public static boolean hasPermissions(Path file) {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    /** Makes a rename survive a power cut. Windows cannot open a folder, and does not need this. */
    public static void syncFolder(Path folder) throws IOException {
        if (hasPermissions(folder)) {
            try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
                channel.force(true);
            }
        }
    }
}
