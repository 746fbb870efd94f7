package dev.dormouse.cli.tools.rooms;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.server.ServerLimits;
import dev.dormouse.cli.server.store.RoomData;
import dev.dormouse.cli.server.store.RoomLoader;
import dev.dormouse.cli.server.store.Storage;
import dev.dormouse.cli.text.SafeText;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Room;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code dormouse rooms check}: opens rooms as a server would, and stores nothing. */
public final class RoomCheck {
    private final Storage storage;
    private final @Nullable RoomLoader edited;
    private final Console console;
    private final Map<String, RoomLoader> loadersByHash = new HashMap<>();

    /** Each room is opened with the edited story if there is one, and otherwise with its own. */
    public RoomCheck(Storage storage, @Nullable Program edited, Console console) {
        this.storage = storage;
        this.edited = edited == null ? null : loader(edited);
        this.console = console;
    }

    private static RoomLoader loader(Program program) {
        return new RoomLoader(program, which -> which.start(0, ServerLimits.STORY), Room.Settings.DEFAULT);
    }

    /** Returns whether every room opens with nothing dropped or moved. */
    public boolean run(List<Storage.Entry> rooms) {
        boolean clean = true;
        for (Storage.Entry entry : rooms) {
            List<String> problems = problems(entry.room());
            clean &= problems.isEmpty();
            for (String line : problems.isEmpty() ? List.of("ok") : problems) {
                console.print(entry.room() + ": " + SafeText.of(line) + "\n");
            }
            console.flush();
        }
        return clean;
    }

    /** A torn last record is no problem: it was never acknowledged, and a running server may be writing it now. */
    private List<String> problems(String room) {
        List<String> problems = new ArrayList<>();
        Room.Listener notes = new Room.Listener() {
            @Override
            public void onWarning(String message) {
                problems.add(message);
            }
        };
        try {
            RoomData data = storage.read(room).orElseThrow(() -> new IOException("it has just been deleted"));
            RoomLoader own = ownLoader(data);
            (edited == null ? own : edited).restore(data, notes, () -> {});
        } catch (IOException | IllegalStateException e) {
            problems.add(String.valueOf(e.getMessage()));
        }
        return problems;
    }

    private RoomLoader ownLoader(RoomData data) throws IOException {
        RoomLoader loader = loadersByHash.get(data.story().hash());
        if (loader == null) {
            loader = loader(Program.read(new ByteArrayInputStream(data.story().bytes())));
            loadersByHash.put(data.story().hash(), loader);
        }
        return loader;
    }
}
