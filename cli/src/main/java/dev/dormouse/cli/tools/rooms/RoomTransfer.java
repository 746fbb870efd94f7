package dev.dormouse.cli.tools.rooms;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.console.RoomCode;
import dev.dormouse.cli.server.store.RoomData;
import dev.dormouse.cli.server.store.Storage;
import dev.dormouse.cli.text.SafeText;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Copies rooms from one storage to another. A room that fails does not stop the rest. Methods return an exit status. */
public record RoomTransfer(Storage from, Storage to, Console console) {
    private interface Step {
        /** Returns what was done. */
        String run(String room) throws IOException;
    }

    public int copy(List<Storage.Entry> rooms) throws IOException {
        requireAbsent(rooms.stream().map(Storage.Entry::room).toList());
        return forEach(rooms, room -> copy(room, room));
    }

    public int copyAs(Storage.Entry entry, String name) throws IOException {
        requireAbsent(List.of(name));
        return forEach(List.of(entry), room -> copy(room, name) + " as " + name);
    }

    private void requireAbsent(List<String> names) throws IOException {
        Set<String> present = to.list().stream().map(Storage.Entry::room).collect(Collectors.toSet());
        for (String name : names) {
            if (present.contains(name)) {
                throw RoomCode.ROOM_IN_THE_WAY.failure("a room named `" + name
                        + "` is already stored there, so nothing was copied; delete it, or use --as");
            }
        }
    }

    /** The room goes first, so that a damaged backup cannot keep it from being copied. */
    private String copy(String room, String name) throws IOException {
        RoomData data = read(room);
        try (Storage.Writer writer = to.open(name)) {
            writer.replace(data);
            for (Storage.Backup backup : from.backups(room)) {
                writer.backUp(from.readBackup(room, backup.number()));
            }
        }
        return "copied";
    }

    /** With a number, this restores that backup of the room instead of the room itself. */
    public int restore(List<Storage.Entry> rooms, @Nullable Integer number, boolean force) {
        return forEach(rooms, room -> {
            RoomData data = number == null ? read(room) : readBackup(room, number);
            // A missing or damaged story must be found before anything is replaced.
            data.story().bytes();
            try (Storage.Writer writer = to.open(room)) {
                String kept = keepPresent(writer, force);
                writer.replace(data);
                return "restored" + kept;
            }
        });
    }

    private static String keepPresent(Storage.Writer writer, boolean force) throws IOException {
        try {
            Optional<RoomData> present = writer.read();
            return present.isEmpty() ? "" : "; what it held is now backup " + writer.backUp(present.get());
        } catch (IOException e) {
            if (!force) {
                throw new IOException(e.getMessage() + "; --force replaces it without keeping it", e);
            }
            return "; what it held could not be kept";
        }
    }

    private RoomData read(String room) throws IOException {
        return from.read(room).orElseThrow(() -> new IOException("it has just been deleted"));
    }

    private RoomData readBackup(String room, int number) throws IOException {
        if (from.backups(room).stream().noneMatch(backup -> backup.number() == number)) {
            throw RoomCode.NO_SUCH_ROOM.failure(
                    "the room `" + room + "` has no backup " + number + "; see `dormouse rooms list`");
        }
        return from.readBackup(room, number);
    }

    private int forEach(List<Storage.Entry> rooms, Step step) {
        int status = ExitStatus.OK;
        for (Storage.Entry entry : rooms) {
            try {
                console.print(entry.room() + ": " + step.run(entry.room()) + "\n");
            } catch (IOException e) {
                console.printError(entry.room() + ": " + SafeText.of(String.valueOf(e.getMessage())) + "\n");
                status = ExitStatus.STORY_FAULT;
            }
        }
        return status;
    }
}
