package dev.dormouse.cli.server.store;

import static java.util.Objects.requireNonNull;

import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.internal.sync.room.AuthoritativeRoom;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps one running room in a {@link Storage}, and decides when a snapshot replaces its tick records. */
public final class StoredRoom implements RoomStore {
    private static final int MIN_GROWTH_BYTES = 256 << 10;

    /** Reopening replays this much work at most. A Java that has just started does it a few times more slowly. */
    static final long MAX_REPLAY_NANOS = 150_000_000;

    private final Storage storage;
    private final String name;
    private final RoomLoader loader;
    private Storage.@Nullable Writer writer;

    /** What was loaded, if the story has been edited since. It is backed up before anything replaces it. */
    private @Nullable RoomData beforeEdit;

    private Room.Listener log = new Room.Listener() {};
    private long bytesUntilSnapshot;
    private long nanosUntilSnapshot;

    public StoredRoom(Storage storage, String name, RoomLoader loader) {
        this.storage = storage;
        this.name = name;
        this.loader = loader;
    }

    @Override
    public AuthoritativeRoom load(Room.Listener log, Runnable checkpoint) throws IOException {
        release();
        this.log = log;
        writer = storage.open(name);
        Optional<RoomData> stored = writer.read();
        if (stored.isEmpty()) {
            return loader.create(log, checkpoint);
        }
        RoomData data = stored.get();
        AuthoritativeRoom room = loader.restore(data, log, checkpoint);
        if (data.tornBytes() > 0) {
            log.onWarning("dropped " + data.tornBytes() + " bytes of a record that a crash cut short");
        }
        beforeEdit = loader.isEditOf(data) ? data : null;
        return room;
    }

    /** The first tick after a load writes a snapshot, which drops any torn record or older story. */
    @Override
    public void append(Room room, Room.Step tickRecord, long workNanos) throws IOException {
        nanosUntilSnapshot -= workNanos;
        bytesUntilSnapshot -= tickRecord.bytes().length + RecordFile.FRAMING_BYTES;
        if (bytesUntilSnapshot < 0 || nanosUntilSnapshot < 0) {
            writeSnapshot(room);
        } else {
            requireNonNull(writer).append(tickRecord.bytes(), tickRecord.binding());
        }
    }

    @Override
    public void writeSnapshot(Room room) throws IOException {
        Storage.Writer open = requireNonNull(writer);
        if (beforeEdit != null) {
            int number = backUp(beforeEdit, open);
            log.onWarning("the story has changed; the room as it was is kept as backup " + number
                    + ", for `dormouse rooms restore`");
            beforeEdit = null;
        }
        byte[] snapshot = room.snapshot();
        open.replace(new RoomData(loader.story(), snapshot));
        // Waiting until the data has doubled keeps the amortised cost constant.
        bytesUntilSnapshot = Math.max(MIN_GROWTH_BYTES, snapshot.length);
        nanosUntilSnapshot = MAX_REPLAY_NANOS;
    }

    /** If the snapshot after a backup keeps failing, copies of that backup must not push out the older ones. */
    private int backUp(RoomData data, Storage.Writer open) throws IOException {
        List<Storage.Backup> backups = storage.backups(name);
        if (!backups.isEmpty()) {
            int last = backups.get(backups.size() - 1).number();
            if (isBackupOf(data, last)) {
                return last;
            }
        }
        return open.backUp(data);
    }

    private boolean isBackupOf(RoomData data, int number) {
        try {
            RoomData kept = storage.readBackup(name, number);
            return Arrays.equals(kept.snapshot(), data.snapshot())
                    && Arrays.deepEquals(
                            kept.tickRecords().toArray(), data.tickRecords().toArray());
        } catch (IOException damaged) {
            return false;
        }
    }

    @Override
    public void release() {
        if (writer != null) {
            writer.close();
        }
        writer = null;
        beforeEdit = null;
        bytesUntilSnapshot = 0;
    }
}
