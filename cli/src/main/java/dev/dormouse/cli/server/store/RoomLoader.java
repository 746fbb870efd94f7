package dev.dormouse.cli.server.store;

import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.Story;
import java.io.ByteArrayInputStream;
import java.io.IOException;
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

    public Room create(Room.Listener log) {
        return Room.open(start.apply(program), settings, log);
    }

    /** The log is warned of whatever an edit of the story has moved or dropped. */
    public Room restore(RoomData data, Room.Listener log) throws IOException {
        try {
            if (data.tickRecords().isEmpty() || !isEditOf(data)) {
                return Room.restore(start.apply(program), settings, log, data.snapshot(), data.tickRecords());
            }
            Program earlier = Program.read(new ByteArrayInputStream(data.story().bytes()));
            Room replayed = Room.restore(start.apply(earlier), settings, log, data.snapshot(), data.tickRecords());
            return Room.restore(start.apply(program), settings, log, replayed.snapshot(), List.of());
        } catch (IOException | IllegalArgumentException e) {
            throw new IOException("cannot open the stored room, which is left as it is: " + e.getMessage(), e);
        }
    }
}
