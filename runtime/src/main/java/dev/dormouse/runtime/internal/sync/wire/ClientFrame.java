package dev.dormouse.runtime.internal.sync.wire;

/** What a client sends. */
public sealed interface ClientFrame {
    int VERSION = 1;
    int TOKEN_BYTES = 16;

    /** Counts a connection's frames, modulo 256, for the room to echo. */
    int sequence();

    byte[] encode();

    /**
     * Asks for a seat, or for the one that this token took before.
     *
     * @param run distinguishes this run of the client from others that hold the same token
     * @param attempt counts the links of that run
     * @param seen the number of the last event that the client has, or 0
     */
    record Hello(int sequence, byte[] token, long run, long attempt, long seen, String name) implements ClientFrame {
        private static final int KIND = 0;

        /**
         * Whether {@code other} is a later attempt by the same client, which has therefore abandoned this hello's link.
         */
        public boolean isSupersededBy(Hello other) {
            return run == other.run && attempt < other.attempt;
        }

        @Override
        public byte[] encode() {
            return new WireWriter()
                    .u8(KIND)
                    .u8(VERSION)
                    .u8(sequence)
                    .raw(token)
                    .varint(run)
                    .varint(attempt)
                    .varint(seen)
                    .text(name)
                    .toBytes();
        }
    }

    /**
     * The only frame that a seated client sends. It is safe to lose or repeat, and serves as a ping.
     *
     * @param nextBody the number of the first patch body that has not arrived
     * @param laterBodies bit n is set if body {@code nextBody + n} has
     * @param pick the number of the pick that awaits its verdict, or 0
     */
    record Update(int sequence, int nextBody, long laterBodies, long seen, long pick, long choice, boolean wantsStats)
            implements ClientFrame {
        private static final int KIND = 1;

        @Override
        public byte[] encode() {
            return new WireWriter()
                    .u8(KIND)
                    .u8(sequence)
                    .u16(nextBody)
                    .varint(laterBodies)
                    .varint(seen)
                    .varint(pick)
                    .varint(choice)
                    .bool(wantsStats)
                    .toBytes();
        }
    }

    /** Whether this is a hello in another version of the protocol, whose other fields cannot be decoded. */
    static boolean isOtherVersion(byte[] frame) {
        return frame.length > 1 && frame[0] == Hello.KIND && frame[1] != VERSION;
    }

    static ClientFrame decode(byte[] frame) {
        WireReader in = new WireReader(frame);
        int kind = in.u8();
        ClientFrame decoded = switch (kind) {
            case Hello.KIND -> {
                in.u8();
                yield new Hello(in.u8(), in.raw(TOKEN_BYTES), in.varint(), in.varint(), in.varint(), in.text());
            }
            case Update.KIND ->
                new Update(in.u8(), in.u16(), in.varint(), in.varint(), in.varint(), in.varint(), in.bool());
            default -> throw new MalformedException("there is no frame of kind " + kind);
        };
        in.expectEnd();
        return decoded;
    }
}
