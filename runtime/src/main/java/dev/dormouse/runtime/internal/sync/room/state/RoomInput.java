package dev.dormouse.runtime.internal.sync.room.state;

import dev.dormouse.runtime.internal.sync.wire.MalformedException;
import dev.dormouse.runtime.internal.sync.wire.WireReader;
import dev.dormouse.runtime.internal.sync.wire.WireWriter;

/** A player's action in a room. The inputs and the tick times determine everything that a room does. */
public sealed interface RoomInput {
    void write(WireWriter out);

    record Join(String key, String name) implements RoomInput {
        private static final int KIND = 1;

        @Override
        public void write(WireWriter out) {
            out.u8(KIND).text(key).text(name);
        }
    }

    /** The player has come back, or gone away and may return. */
    record Presence(int seat, boolean connected) implements RoomInput {
        private static final int KIND = 2;

        @Override
        public void write(WireWriter out) {
            out.u8(KIND).varint(seat).bool(connected);
        }
    }

    /** The seat is given up, and its flows end. */
    record Leave(int seat) implements RoomInput {
        private static final int KIND = 3;

        @Override
        public void write(WireWriter out) {
            out.u8(KIND).varint(seat);
        }
    }

    /** The player's flows end, and they get new ones, as when they joined. */
    record Restart(int seat) implements RoomInput {
        private static final int KIND = 5;

        @Override
        public void write(WireWriter out) {
            out.u8(KIND).varint(seat);
        }
    }

    /** The story starts afresh from a seed, with the same seats. */
    record PlayAgain(int seat, int seed) implements RoomInput {
        private static final int KIND = 6;

        @Override
        public void write(WireWriter out) {
            out.u8(KIND).varint(seat).varint(Integer.toUnsignedLong(seed));
        }
    }

    record Pick(int seat, long number, long choice) implements RoomInput {
        private static final int KIND = 4;

        @Override
        public void write(WireWriter out) {
            out.u8(KIND).varint(seat).varint(number).varint(choice);
        }
    }

    static RoomInput read(WireReader in) {
        int kind = in.u8();
        return switch (kind) {
            case Join.KIND -> new Join(in.text(), in.text());
            case Presence.KIND -> new Presence(in.smallVarint(), in.bool());
            case Leave.KIND -> new Leave(in.smallVarint());
            case Restart.KIND -> new Restart(in.smallVarint());
            case PlayAgain.KIND -> new PlayAgain(in.smallVarint(), (int) in.varint());
            case Pick.KIND -> new Pick(in.smallVarint(), in.varint(), in.varint());
            default -> throw new MalformedException("there is no input of kind " + kind);
        };
    }
}
