package dev.dormouse.cli.server.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;

/** The folder of {@code --data}, which one server holds at a time. */
public final class DataFolder implements AutoCloseable {
    private final Path folder;
    private final Program program;
    private final byte[] compiled;
    private final Function<Program, Story> start;
    private final FileChannel lock;

    /** Creates the folder if needed and locks it, or throws a {@link DataFolderException}. */
    public DataFolder(Path folder, Program program, Function<Program, Story> start) {
        this.folder = folder;
        this.program = program;
        this.start = start;
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            program.write(bytes);
            compiled = bytes.toByteArray();
            lock = FileChannel.open(Files.createDirectories(folder).resolve("lock"), CREATE, WRITE);
            if (!tryLock()) {
                lock.close();
                throw unusable("another server is using it");
            }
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
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    private DataFolderException unusable(String reason) {
        return new DataFolderException("cannot keep rooms in `" + folder + "`: " + reason);
    }

    /** The prefix keeps a room called {@code con} or {@code nul} from being a device on Windows. */
    public RoomStore storeFor(String room) {
        return new StoredRoom(folder.resolve("room-" + room + ".journal"), program, compiled, start);
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
