package dev.dormouse.runtime.internal.sync.room.state;

import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.RoomEvent;
import dev.dormouse.runtime.SaveException;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.internal.sync.wire.MalformedException;
import dev.dormouse.runtime.internal.sync.wire.Message;
import dev.dormouse.runtime.internal.sync.wire.WireReader;
import dev.dormouse.runtime.internal.sync.wire.WireWriter;

/** Encodes a {@link RoomState}: the story's save, then the seats, the choice ids, the event log and the names that hold markup. */
public final class RoomSnapshot {
    /** Also the version of the tick records that follow a snapshot. */
    private static final int VERSION = 2;

    private RoomSnapshot() {}

    public static byte[] write(RoomState state) {
        state.quota.checkSnapshotFits();
        WireWriter out = new WireWriter().u8(VERSION).text(state.story.save());
        out.varint(state.seats.lastId).list(state.seats.all, seat -> writeSeat(seat, state.nowMillis(), out));
        state.prompts.write(out);
        state.events.write(out);
        out.list(state.seats.markupNames.all, out::text);
        return out.toBytes();
    }

    /** Returns the snapshot's version. */
    public static int read(byte[] bytes, RoomState state, Room.Listener log) {
        WireReader in = new WireReader(bytes);
        int version = in.u8();
        if (version < 1 || version > VERSION) {
            throw new MalformedException(
                    "the snapshot has version " + version + ", and this Dormouse reads up to " + VERSION);
        }
        try {
            state.story.load(in.text()).notes().forEach(note -> log.onWarning(note.message()));
        } catch (SaveException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
        state.seats.lastId = in.smallVarint();
        state.seats.all.addAll(in.list(() -> readSeat(in, version, state.story)));
        state.prompts.read(in, state.story);
        state.events.read(in, version, state.story.program().executable());
        if (version == 1) {
            findFaults(state);
            findMarkupNames(state);
        } else {
            state.seats.markupNames.all.addAll(in.list(in::text));
        }
        in.expectEnd();
        state.updateDerivedState();
        return version;
    }

    /** Version 1 records a fault only as an event. */
    private static void findFaults(RoomState state) {
        for (long number = state.events.dropped() + 1; number <= state.events.last(); number++) {
            EventLog.Entry entry = state.events.get(number);
            for (Seat seat : state.seats.all) {
                if (!entry.recipients.allBut() && entry.isFor(seat) && entry.message instanceof Message.Event told) {
                    seat.notice(told.event());
                }
            }
        }
    }

    /** Version 1 knows a player who has left only by their picks. */
    private static void findMarkupNames(RoomState state) {
        state.seats.all.forEach(seat -> state.seats.markupNames.add(seat.name));
        for (long number = state.events.dropped() + 1; number <= state.events.last(); number++) {
            if (state.events.get(number).message instanceof Message.Event told
                    && told.event() instanceof RoomEvent.Picked pick) {
                state.seats.markupNames.add(pick.player());
            }
        }
    }

    private static void writeSeat(Seat seat, long nowMillis, WireWriter out) {
        out.varint(seat.id).text(seat.key).text(seat.name);
        out.bool(seat.ownsFlows).text(seat.flowName());
        out.bool(seat.connected).varint(nowMillis - seat.awaySinceMillis).bool(seat.faulted);
        out.varint(seat.lastPick).bool(seat.lastPickTaken).varint(seat.seen).varint(seat.lostUpTo);
    }

    private static Seat readSeat(WireReader in, int version, Story story) {
        Seat seat = new Seat(in.smallVarint(), in.text(), in.text());
        seat.ownsFlows = in.bool();
        String flow = in.text();
        seat.flow = seat.ownsFlows
                ? story.flow(flow).filter(own -> own.player().equals(seat.name)).orElse(null)
                : story.main();
        seat.connected = in.bool();
        seat.awaySinceMillis = version == 1 ? in.varint() : story.now().toMillis() - in.varint();
        seat.faulted = version > 1 && in.bool();
        seat.lastPick = in.varint();
        seat.lastPickTaken = in.bool();
        seat.seen = in.varint();
        seat.lostUpTo = in.varint();
        return seat;
    }
}
