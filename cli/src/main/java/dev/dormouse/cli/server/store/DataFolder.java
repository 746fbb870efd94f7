package dev.dormouse.cli.server.store;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The folder of {@code --data}. One process writes to it at a time, and any number may read it. */
public final class DataFolder implements Storage {
    /** Keeps a room called {@code con} or {@code nul} from being a device on Windows. */
    private static final String PREFIX = "room-";

    private static final String JOURNAL = ".journal";
    private static final String BACKUP = ".backup-";

    private final Path folder;
    private final StoryFolder stories;
    private final @Nullable FolderLock lock;
    private final Map<String, Writer> writers = new ConcurrentHashMap<>();

    private DataFolder(Path folder, @Nullable FolderLock lock) {
        this.folder = folder;
        this.stories = new StoryFolder(folder);
        this.lock = lock;
    }

    /** Creates the folder if needed and locks it, or throws a {@link StorageException}. */
    public static DataFolder forWriting(Path folder) {
        return new DataFolder(folder, new FolderLock(folder));
    }

    /** Takes no lock, so a server may be running. Throws a {@link StorageException} if there is no such folder. */
    public static DataFolder forReading(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new StorageException("cannot read rooms from `" + folder + "`: there is no such folder");
        }
        return new DataFolder(folder, null);
    }

    @Override
    public List<Entry> list() throws IOException {
        List<Entry> entries = new ArrayList<>();
        for (Path file : files(folder, PREFIX + "*" + JOURNAL)) {
            String name = String.valueOf(file.getFileName());
            try {
                BasicFileAttributes about = Files.readAttributes(file, BasicFileAttributes.class);
                entries.add(new Entry(
                        name.substring(PREFIX.length(), name.length() - JOURNAL.length()),
                        about.size(),
                        about.lastModifiedTime().toInstant()));
            } catch (NoSuchFileException e) {
                // The server has just expired it.
            }
        }
        entries.sort(comparing(Entry::room));
        return entries;
    }

    @Override
    public Optional<RoomData> read(String room) throws IOException {
        return Files.notExists(journal(room)) ? Optional.empty() : Optional.of(read(journal(room)));
    }

    private RoomData read(Path file) throws IOException {
        try {
            return RoomFile.read(file, stories);
        } catch (IOException e) {
            throw new IOException("cannot open `" + file + "`, which is left as it is: " + reason(e), e);
        }
    }

    @Override
    public synchronized Writer open(String room) {
        requireLock();
        Journal writer = new Journal(room);
        writers.put(room, writer);
        return writer;
    }

    @Override
    public List<Backup> backups(String room) throws IOException {
        List<Backup> backups = new ArrayList<>();
        String start = PREFIX + room + BACKUP;
        for (Path file : files(folder, start + "*")) {
            String number = String.valueOf(file.getFileName()).substring(start.length());
            if (number.matches("[1-9][0-9]{0,8}")) {
                backups.add(new Backup(
                        Integer.parseInt(number),
                        Files.getLastModifiedTime(file).toInstant()));
            }
        }
        backups.sort(comparing(Backup::number));
        return backups;
    }

    @Override
    public RoomData readBackup(String room, int number) throws IOException {
        return read(backup(room, number));
    }

    @Override
    public boolean delete(String room) throws IOException {
        requireLock();
        for (Backup backup : backups(room)) {
            Files.deleteIfExists(backup(room, backup.number()));
        }
        return Files.deleteIfExists(journal(room));
    }

    @Override
    public synchronized boolean expire(String room, Instant writtenBefore) throws IOException {
        return !writers.containsKey(room)
                && Files.exists(journal(room))
                && Files.getLastModifiedTime(journal(room)).toInstant().isBefore(writtenBefore)
                && delete(room);
    }

    @Override
    public void deleteUnusedStories() throws IOException {
        requireLock();
        Set<String> used = new HashSet<>();
        for (Path file : files(folder, PREFIX + "*{" + JOURNAL + "," + BACKUP + "*[0-9]}")) {
            try {
                RoomFile.storyHash(file).ifPresent(used::add);
            } catch (IOException damaged) {
                // Whoever repairs this file may need any of the stories.
                return;
            }
        }
        stories.retain(used);
    }

    @Override
    public void checkHealth() throws IOException {
        try {
            requireLock().files.probe();
        } catch (IOException e) {
            throw unwritable(folder, e);
        }
    }

    @Override
    public void close() {
        if (lock != null) {
            lock.close();
        }
    }

    private FolderLock requireLock() {
        return requireNonNull(lock, "the folder was opened for reading");
    }

    private Path journal(String room) {
        return folder.resolve(PREFIX + room + JOURNAL);
    }

    private Path backup(String room, int number) {
        return folder.resolve(PREFIX + room + BACKUP + number);
    }

    static List<Path> files(Path folder, String glob) throws IOException {
        List<Path> files = new ArrayList<>();
        try (DirectoryStream<Path> matches = Files.newDirectoryStream(folder, glob)) {
            matches.forEach(files::add);
        } catch (IOException e) {
            throw new IOException("cannot list `" + folder + "`: " + reason(e), e);
        }
        return files;
    }

    private static IOException unwritable(Path file, IOException cause) {
        return new IOException("cannot write `" + file + "`: " + reason(cause), cause);
    }

    private static String reason(IOException cause) {
        if (cause instanceof AccessDeniedException) {
            return "permission is denied";
        }
        return cause instanceof NoSuchFileException ? "there is no such file or folder" : "" + cause.getMessage();
    }

    private final class Journal implements Writer {
        private final String room;

        Journal(String room) {
            this.room = room;
        }

        @Override
        public Optional<RoomData> read() throws IOException {
            return DataFolder.this.read(room);
        }

        @Override
        public void replace(RoomData data) throws IOException {
            write(journal(room), data);
        }

        /** The file is not kept open, so that rooms need no descriptors and a deleted file is noticed. */
        @Override
        public void append(byte[] tickRecord, boolean durably) throws IOException {
            try (FileChannel channel = FileChannel.open(journal(room), WRITE, APPEND)) {
                ByteBuffer framed = RecordFile.frame(tickRecord);
                while (framed.hasRemaining()) {
                    channel.write(framed);
                }
                if (durably) {
                    channel.force(false);
                }
            } catch (IOException e) {
                throw unwritable(journal(room), e);
            }
        }

        @Override
        public int backUp(RoomData data) throws IOException {
            List<Backup> earlier = backups(room);
            int number = earlier.isEmpty() ? 1 : earlier.get(earlier.size() - 1).number() + 1;
            write(backup(room, number), data);
            for (Backup old : earlier.subList(0, Math.max(0, earlier.size() + 1 - BACKUPS_KEPT))) {
                Files.deleteIfExists(backup(room, old.number()));
            }
            return number;
        }

        private void write(Path file, RoomData data) throws IOException {
            try {
                stories.put(requireLock().files, data.story());
                RoomFile.write(requireLock().files, file, data);
            } catch (IOException e) {
                throw unwritable(file, e);
            }
        }

        @Override
        public void close() {
            writers.remove(room, this);
        }
    }
}
