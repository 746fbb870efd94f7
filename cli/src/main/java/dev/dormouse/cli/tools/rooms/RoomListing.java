package dev.dormouse.cli.tools.rooms;

import static java.util.stream.Collectors.joining;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.server.store.Storage;
import dev.dormouse.cli.text.JsonObject;
import dev.dormouse.cli.text.TextTable;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** {@code dormouse rooms list}. */
public final class RoomListing {
    private RoomListing() {}

    public static void print(Storage storage, List<Storage.Entry> rooms, boolean json, Console console)
            throws IOException {
        TextTable table = new TextTable();
        table.add("room", "bytes", "last played", "backups");
        for (Storage.Entry entry : rooms) {
            List<Storage.Backup> backups = storage.backups(entry.room());
            if (json) {
                console.print(json(entry, backups).line());
            } else {
                String numbers = backups.stream()
                        .map(backup -> backup.number() + " (" + time(backup.made()) + ")")
                        .collect(joining(", "));
                table.add(entry.room(), Long.toString(entry.bytes()), time(entry.written()), numbers);
            }
        }
        if (!json) {
            console.print(rooms.isEmpty() ? "No rooms are stored there.\n" : String.join("\n", table.lines()) + "\n");
        }
    }

    private static JsonObject json(Storage.Entry entry, List<Storage.Backup> backups) {
        List<JsonObject> made = backups.stream()
                .map(backup -> new JsonObject().with("number", backup.number()).with("made", time(backup.made())))
                .toList();
        return new JsonObject()
                .with("room", entry.room())
                .with("bytes", entry.bytes())
                .with("played", time(entry.written()))
                .with("backups", made);
    }

    private static String time(Instant instant) {
        return instant.truncatedTo(ChronoUnit.SECONDS).toString();
    }
}
