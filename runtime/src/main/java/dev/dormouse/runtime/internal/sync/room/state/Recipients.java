package dev.dormouse.runtime.internal.sync.room.state;

import dev.dormouse.runtime.internal.sync.wire.WireReader;
import dev.dormouse.runtime.internal.sync.wire.WireWriter;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The seats that an event is for. They are named by id, so a new seat with an old name inherits nothing.
 *
 * @param allBut whether it is for every seat, later ones too, except those listed
 */
record Recipients(boolean allBut, List<Integer> seats) {
    static final Recipients EVERYONE = new Recipients(true, List.of());

    static Recipients only(Seats seats, Predicate<Seat> included) {
        return new Recipients(false, ids(seats, included));
    }

    static Recipients allBut(Seats seats, Predicate<Seat> excluded) {
        return new Recipients(true, ids(seats, excluded));
    }

    private static List<Integer> ids(Seats seats, Predicate<Seat> wanted) {
        return seats.all.stream().filter(wanted).map(seat -> seat.id).collect(Collectors.toList());
    }

    boolean includes(Seat seat) {
        return allBut != seats.contains(seat.id);
    }

    boolean isEmpty() {
        return !allBut && seats.isEmpty();
    }

    void write(WireWriter out) {
        out.bool(allBut).list(seats, id -> out.varint(id));
    }

    /** Version 1 has one seat's id, or 0 for everyone. */
    static Recipients read(WireReader in, int version) {
        if (version > 1) {
            return new Recipients(in.bool(), in.list(in::smallVarint));
        }
        int seat = in.smallVarint();
        return seat == 0 ? EVERYONE : new Recipients(false, List.of(seat));
    }
}
