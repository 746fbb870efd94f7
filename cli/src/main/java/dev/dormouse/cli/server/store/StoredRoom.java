package dev.dormouse.cli.server.store;

import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.Story;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A room's file, which holds the compiled story, a snapshot and each tick record since. Tick records replay correctly
 * only on the story that produced them. Storing that story means that nothing is lost when a crash is followed by an
 * edit.
 */
final class StoredRoom implements RoomStore {
    private static final Room.Settings SETTINGS = Room.Settings.DEFAULT;

    private final Path file;
    private final Program program;
    private final byte[] compiled;
    private final Function<Program, Story> start;
    private @Nullable Journal journal;

    StoredRoom(Path file, Program program, byte[] compiled, Function<Program, Story> start) {
        this.file = file;
        this.program = program;
        this.compiled = compiled;
        this.start = start;
    }

    @Override
    public Room load(Room.Listener log) throws IOException {
        if (Files.notExists(file)) {
            return Room.open(start.apply(program), SETTINGS, log);
        }
        try {
            RecordFile content = RecordFile.parse(Files.readAllBytes(file));
            Room room = restore(content.records(), log);
            if (content.tornBytes() > 0) {
                log.onWarning("dropped " + content.tornBytes() + " bytes of a record that a crash cut short");
            }
            return room;
        } catch (IOException | IllegalArgumentException e) {
            throw new IOException("cannot open `" + file + "`, which is left as it is: " + e.getMessage(), e);
        }
    }

    private Room restore(List<byte[]> records, Room.Listener log) throws IOException {
        if (records.size() < 2) {
            throw new IOException("it ends before its snapshot does");
        }
        byte[] snapshot = records.get(1);
        List<byte[]> tickRecords = records.subList(2, records.size());
        if (tickRecords.isEmpty() || Arrays.equals(records.get(0), compiled)) {
            return Room.restore(start.apply(program), SETTINGS, log, snapshot, tickRecords);
        }
        Program earlier = Program.read(new ByteArrayInputStream(records.get(0)));
        Room replayed = Room.restore(start.apply(earlier), SETTINGS, log, snapshot, tickRecords);
        return Room.restore(start.apply(program), SETTINGS, log, replayed.snapshot(), List.of());
    }

    /** The first tick record after a load starts a new file, which drops any torn record or older story. */
    @Override
    public void append(Room room, Room.Step tickRecord) throws IOException {
        if (journal == null || journal.needsCompaction()) {
            writeSnapshot(room);
            return;
        }
        try {
            journal.append(tickRecord.bytes(), tickRecord.binding());
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    @Override
    public void writeSnapshot(Room room) throws IOException {
        release();
        try {
            journal = new Journal(file, compiled, room.snapshot());
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    private IOException unwritable(IOException cause) {
        return new IOException("cannot write `" + file + "`: " + cause.getMessage(), cause);
    }

    @Override
    public void release() {
        if (journal != null) {
            journal.close();
            journal = null;
        }
    }
}
