package dev.dormouse.runtime.internal.sync.room.state;

import dev.dormouse.runtime.internal.sync.wire.WireReader;
import dev.dormouse.runtime.internal.sync.wire.WireWriter;
import java.util.List;

/**
 * What a journal holds of one tick.
 *
 * @param stops the earlier times at which the story ran while it caught up after a stall. Version 1 has none.
 */
record TickRecord(List<Long> stops, long timeMillis, List<RoomInput> inputs) {
    byte[] toBytes() {
        WireWriter out = new WireWriter().varint(timeMillis);
        out.list(inputs, input -> input.write(out));
        if (!stops.isEmpty()) {
            out.list(stops, out::varint);
        }
        return out.toBytes();
    }

    static TickRecord read(byte[] bytes) {
        WireReader in = new WireReader(bytes);
        long timeMillis = in.varint();
        List<RoomInput> inputs = in.list(() -> RoomInput.read(in));
        List<Long> stops = in.hasMore() ? in.list(in::varint) : List.of();
        in.expectEnd();
        return new TickRecord(stops, timeMillis, inputs);
    }
}
