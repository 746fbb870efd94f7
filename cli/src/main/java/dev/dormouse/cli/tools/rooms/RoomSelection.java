package dev.dormouse.cli.tools.rooms;

import dev.dormouse.cli.console.RoomCode;
import dev.dormouse.cli.protocol.RoomName;
import dev.dormouse.cli.server.store.Storage;
import java.io.IOException;
import java.util.List;

/** Turns the names on a command line into stored rooms, before anything is changed. */
public final class RoomSelection {
    private RoomSelection() {}

    /** With no names, every room. A file that only looks like a room's, such as {@code room-a copy.journal}, is not one. */
    public static List<Storage.Entry> of(Storage storage, List<String> names) throws IOException {
        List<Storage.Entry> all = storage.list().stream()
                .filter(entry -> RoomName.parse(entry.room()).isPresent())
                .toList();
        if (names.isEmpty()) {
            return all;
        }
        return names.stream()
                .map(RoomSelection::name)
                .distinct()
                .map(name -> all.stream()
                        .filter(entry -> entry.room().equals(name))
                        .findFirst()
                        .orElseThrow(
                                () -> RoomCode.NO_SUCH_ROOM.failure("no room named `" + name + "` is stored there")))
                .toList();
    }

    public static String name(String text) {
        return RoomName.parse(text)
                .orElseThrow(() -> RoomCode.NO_SUCH_ROOM.failure("`" + text + "` cannot be a room: " + RoomName.RULE));
    }
}
