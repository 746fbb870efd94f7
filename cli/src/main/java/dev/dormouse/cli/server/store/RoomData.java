package dev.dormouse.cli.server.store;

import java.time.Instant;
import java.util.List;

/**
 * All that is stored of one room. Tick records replay correctly only on the story that produced them, so the story is
 * part of it.
 *
 * @param tickRecords those since the snapshot, in order
 * @param tornBytes how much of a last record, which a crash cut short, was left out
 * @param written when the room was last written; a storage sets this when it reads, and ignores it when it writes
 */
@SuppressWarnings("ArrayRecordComponent")
public record RoomData(CompiledStory story, byte[] snapshot, List<byte[]> tickRecords, int tornBytes, Instant written) {
    public RoomData(CompiledStory story, byte[] snapshot) {
        this(story, snapshot, List.of(), 0, Instant.now());
    }
}
