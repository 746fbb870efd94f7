package dev.dormouse.runtime.internal.sync.room.state;

import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.internal.sync.wire.MalformedException;
import dev.dormouse.runtime.internal.sync.wire.WireReader;
import dev.dormouse.runtime.internal.sync.wire.WireWriter;

/** A table as bytes: the story's own save, then the seats, the choice ids and the transcript. */
public final class RoomSnapshot {
    /** It covers the steps that follow a snapshot too. */
    private static final int VERSION = 1;

    private RoomSnapshot() {}

    public static byte[] write(RoomState table) {
        table.ration.checkSnapshotFits();
        WireWriter out = new WireWriter().u8(VERSION).text(table.story.save());
        out.varint(table.seats.lastId).list(table.seats.all, seat -> writeSeat(seat, out));
        table.prompts.write(out);
        table.transcript.write(out);
        return out.toBytes();
    }

    public static void read(byte[] bytes, RoomState table, Room.Listener log) {
        WireReader in = new WireReader(bytes);
        int version = in.u8();
        if (version != VERSION) {
            throw new MalformedException(
                    "the snapshot has version " + version + ", and this Dormouse reads " + VERSION);
        }
        try {
            table.story.load(in.text()).notes().forEach(note -> log.onWarning(note.message()));
        } catch (SaveException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
        table.seats.lastId = in.smallVarint();
        table.seats.all.addAll(in.list(() -> readSeat(in, table.story)));
        table.prompts.read(in, table.story);
        table.transcript.read(in);
        in.expectEnd();
        table.review();
    }

    private static void writeSeat(Seat seat, WireWriter out) {
        out.varint(seat.id).text(seat.key).text(seat.name);
        out.bool(seat.ownsFlows).text(seat.flowName());
        out.bool(seat.connected).varint(seat.awaySinceMillis);
        out.varint(seat.lastPick).bool(seat.lastPickTaken).varint(seat.seen).varint(seat.lostUpTo);
    }

    private static Seat readSeat(WireReader in, Story story) {
        Seat seat = new Seat(in.smallVarint(), in.text(), in.text());
        seat.ownsFlows = in.bool();
        String flow = in.text();
        seat.flow = seat.ownsFlows ? story.flow(flow).orElse(null) : story.main();
        seat.connected = in.bool();
        seat.awaySinceMillis = in.varint();
        seat.lastPick = in.varint();
        seat.lastPickTaken = in.bool();
        seat.seen = in.varint();
        seat.lostUpTo = in.varint();
        return seat;
    }
}
