package dev.dormouse.cli.server.store;

import static java.util.Objects.requireNonNull;

import dev.dormouse.runtime.Room;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps one running room in a {@link Storage}, and decides when a snapshot replaces its tick records. */
public final class StoredRoom implements RoomStore {
    private static final int MIN_GROWTH_BYTES = 256 << 10;

    private final Storage storage;
    private final String name;
    private final RoomLoader loader;
    private Storage.@Nullable Writer writer;

    /** What was loaded, if the story has been edited since. It is backed up before anything replaces it. */
    private @Nullable RoomData beforeEdit;

    private long bytesUntilSnapshot;

    public StoredRoom(Storage storage, String name, RoomLoader loader) {
        this.storage = storage;
        this.name = name;
        this.loader = loader;
    }

    @Override
    public Room load(Room.Listener log) throws IOException {
        release();
        writer = storage.open(name);
        Optional<RoomData> stored = writer.read();
        if (stored.isEmpty()) {
            return loader.create(log);
        }
        RoomData data = stored.get();
        Room room = loader.restore(data, log);
        if (data.tornBytes() > 0) {
            log.onWarning("dropped " + data.tornBytes() + " bytes of a record that a crash cut short");
        }
        beforeEdit = loader.isEditOf(data) ? data : null;
        return room;
    }

    /** The first tick after a load writes a snapshot, which drops any torn record or older story. */
    @Override
    public void append(Room room, Room.Step tickRecord) throws IOException {
        bytesUntilSnapshot -= tickRecord.bytes().length + RecordFile.FRAMING_BYTES;
        if (bytesUntilSnapshot < 0) {
            writeSnapshot(room);
        } else {
            requireNonNull(writer).append(tickRecord.bytes(), tickRecord.binding());
        }
    }

    @Override
    public void writeSnapshot(Room room) throws IOException {
        Storage.Writer open = requireNonNull(writer);
        if (beforeEdit != null) {
            open.backUp(beforeEdit);
            beforeEdit = null;
        }
        byte[] snapshot = room.snapshot();
        open.replace(new RoomData(loader.story(), snapshot));
        // Waiting until the data has doubled keeps the amortised cost constant.
        bytesUntilSnapshot = Math.max(MIN_GROWTH_BYTES, snapshot.length);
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
