package dev.dormouse.runtime.internal.sync.room.state;

import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.internal.sync.wire.MalformedException;
import dev.dormouse.runtime.internal.sync.wire.WireReader;
import dev.dormouse.runtime.internal.sync.wire.WireWriter;

/** Encodes a {@link RoomState}: the story's save, then the seats, the choice ids and the event log. */
public final class RoomSnapshot {
    /** Also the version of the tick records that follow a snapshot. */
    private static final int VERSION = 1;

    private RoomSnapshot() {}

    public static byte[] write(RoomState state) {
        state.quota.checkSnapshotFits();
        WireWriter out = new WireWriter().u8(VERSION).text(state.story.save());
        out.varint(state.seats.lastId).list(state.seats.all, seat -> writeSeat(seat, out));
        state.prompts.write(out);
        state.events.write(out);
        return out.toBytes();
    }

    public static void read(byte[] bytes, RoomState state, Room.Listener log) {
        WireReader in = new WireReader(bytes);
        int version = in.u8();
        if (version != VERSION) {
            throw new MalformedException(
                    "the snapshot has version " + version + ", and this Dormouse reads " + VERSION);
        }
        try {
            state.story.load(in.text()).notes().forEach(note -> log.onWarning(note.message()));
        } catch (SaveException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
        state.seats.lastId = in.smallVarint();
        state.seats.all.addAll(in.list(() -> readSeat(in, state.story)));
        state.prompts.read(in, state.story);
        state.events.read(in);
        in.expectEnd();
        state.updateDerivedState();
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
