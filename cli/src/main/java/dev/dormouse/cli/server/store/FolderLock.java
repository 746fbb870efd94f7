package dev.dormouse.cli.server.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;

/** Keeps other processes from writing to a data folder. */
final class FolderLock implements AutoCloseable {
    final PrivateFolder files;

    private final Path folder;
    private final FileChannel channel;

    /** Creates the folder if needed and locks it, or throws a {@link StorageException}. */
    FolderLock(Path folder) {
        this.folder = folder;
        try {
            PrivateFolder.create(folder);
            channel = FileChannel.open(folder.resolve("lock"), CREATE, WRITE);
            if (!tryLock()) {
                channel.close();
                throw unusable("another server is using it");
            }
            files = new PrivateFolder(folder);
        } catch (FileAlreadyExistsException e) {
            throw unusable("it is a file, not a folder");
        } catch (AccessDeniedException e) {
            throw unusable("permission is denied");
        } catch (IOException e) {
            throw unusable(String.valueOf(e.getMessage()));
        }
    }

    private boolean tryLock() throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    private StorageException unusable(String reason) {
        return new StorageException("cannot keep rooms in `" + folder + "`: " + reason);
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
