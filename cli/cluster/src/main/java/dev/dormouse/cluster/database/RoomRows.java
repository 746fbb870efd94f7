package dev.dormouse.cluster.database;

import dev.dormouse.cli.server.store.CompiledStory;
import dev.dormouse.cli.server.store.RoomData;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** Reads rooms and backups from their rows. One statement reads each, so a commit cannot be half seen. */
record RoomRows(Database database) {
    Optional<RoomData> room(String room) throws IOException {
        return database.untilDone(sql -> sql.first("""
                SELECT story, snapshot, ARRAY(
                    SELECT record FROM dormouse_ticks, unnest(records) WITH ORDINALITY AS each(record, position)
                    WHERE room = name ORDER BY number, position), written
                FROM dormouse_rooms WHERE name = ?
                """, this::data, room));
    }

    Optional<RoomData> backup(String room, int number) throws IOException {
        return database.untilDone(sql -> sql.first(
                "SELECT story, snapshot, records, made FROM dormouse_backups WHERE room = ? AND number = ?",
                this::data,
                room,
                number));
    }

    private RoomData data(ResultSet row) throws SQLException {
        String hash = row.getString(1);
        byte[][] tickRecords = (byte[][]) row.getArray(3).getArray();
        return new RoomData(
                CompiledStory.stored(hash, () -> story(hash)),
                row.getBytes(2),
                List.of(tickRecords),
                0,
                row.getTimestamp(4).toInstant());
    }

    private byte[] story(String hash) throws IOException {
        return database.untilDone(sql ->
                        sql.first("SELECT compiled FROM dormouse_stories WHERE hash = ?", row -> row.getBytes(1), hash))
                .orElseThrow(() -> database.failure("the stored story " + hash + " is missing"));
    }
}
