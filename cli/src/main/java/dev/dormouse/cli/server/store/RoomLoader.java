package dev.dormouse.cli.server.store;

import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.internal.sync.room.AuthoritativeRoom;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the rooms of the story that is being served, new or from stored data. Any thread may use it. */
public final class RoomLoader {
    private final Program program;
    private final Function<Program, Story> start;
    private final Room.Settings settings;
    private @Nullable CompiledStory compiled;

    public RoomLoader(Program program, Function<Program, Story> start, Room.Settings settings) {
        this.program = program;
        this.start = start;
        this.settings = settings;
    }

    /** Made on first use, since a server that stores nothing never needs it. */
    public synchronized CompiledStory story() {
        if (compiled == null) {
            compiled = CompiledStory.of(program);
        }
        return compiled;
    }

    public boolean isEditOf(RoomData data) {
        return !data.story().hash().equals(story().hash());
    }

    /** {@code checkpoint} is as for {@link RoomStore#load}. */
    public AuthoritativeRoom create(Room.Listener log, Runnable checkpoint) {
        return open(program, log, checkpoint);
    }

    /** The log is warned of whatever an edit of the story has moved or dropped. */
    public AuthoritativeRoom restore(RoomData data, Room.Listener log, Runnable checkpoint) throws IOException {
        try {
            byte[] snapshot = data.snapshot();
            List<byte[]> tickRecords = data.tickRecords();
            if (!tickRecords.isEmpty() && isEditOf(data)) {
                snapshot = open(data.story().program(), log, checkpoint)
                        .restore(snapshot, tickRecords)
                        .snapshot();
                tickRecords = List.of();
            }
            AuthoritativeRoom room = open(program, log, checkpoint);
            room.restore(snapshot, tickRecords);
            room.addAbsence(
                    Math.max(0, Duration.between(data.written(), Instant.now()).toMillis()));
            return room;
        } catch (IOException | IllegalArgumentException e) {
            throw new IOException("cannot open the stored room, which is left as it is: " + e.getMessage(), e);
        }
    }

    private AuthoritativeRoom open(Program which, Room.Listener log, Runnable checkpoint) {
        AuthoritativeRoom room = new AuthoritativeRoom(start.apply(which), settings, log);
        room.setCheckpoint(checkpoint);
        return room;
    }
}
