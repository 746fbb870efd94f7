package dev.dormouse.runtime.internal.sync.wire;

import org.jspecify.annotations.Nullable;

/** What a client sends. */
public sealed interface ClientFrame {
    /** The highest version of the protocol that this code speaks. */
    int VERSION = 2;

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
     * @param version the highest that the client speaks
     * @param namesLanguage whether events must wait for an update that names a language
     */
    record Hello(
            int sequence,
            byte[] token,
            long run,
            long attempt,
            long seen,
            String name,
            int version,
            boolean namesLanguage)
            implements ClientFrame {
        private static final int KIND = 0;

        /** A version 1 room refuses any other layout, so what is new goes in the top bits of the attempt. */
        private static final int LAYOUT = 1;

        private static final long NAMES_LANGUAGE = 1L << 44;
        private static final int VERSION_SHIFT = 45;

        private static Hello read(WireReader in) {
            in.u8();
            int sequence = in.u8();
            byte[] token = in.raw(TOKEN_BYTES);
            long run = in.varint();
            long packed = in.varint();
            int version = (int) (packed >> VERSION_SHIFT) + 1;
            boolean namesLanguage = version > 1 && (packed & NAMES_LANGUAGE) != 0;
            return new Hello(
                    sequence, token, run, packed % NAMES_LANGUAGE, in.varint(), in.text(), version, namesLanguage);
        }

        /** The highest version that both the client and this code speak. */
        public int agreedVersion() {
            return Math.min(version, VERSION);
        }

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
                    .u8(LAYOUT)
                    .u8(sequence)
                    .raw(token)
                    .varint(run)
                    .varint((long) (version - 1) << VERSION_SHIFT | (namesLanguage ? NAMES_LANGUAGE : 0) | attempt)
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
     * @param options null in version 1, and until the welcome has named the version
     */
    record Update(
            int sequence,
            int nextBody,
            long laterBodies,
            long seen,
            long pick,
            long choice,
            boolean wantsStats,
            @Nullable Options options)
            implements ClientFrame {
        private static final int KIND = 1;
        private static final int KIND_WITH_OPTIONS = 2;

        @Override
        public byte[] encode() {
            WireWriter out = new WireWriter()
                    .u8(options == null ? KIND : KIND_WITH_OPTIONS)
                    .u8(sequence)
                    .u16(nextBody)
                    .varint(laterBodies)
                    .varint(seen)
                    .varint(pick)
                    .varint(choice)
                    .bool(wantsStats);
            if (options != null) {
                out.varint(options.request)
                        .text(options.language)
                        .bool(options.resend)
                        .varint(options.restart);
            }
            return out.toBytes();
        }
    }

    /**
     * What version 2 adds to an update.
     *
     * @param request from 1, and higher whenever the client asks for a language
     * @param resend whether the history is wanted again, in that language
     * @param restart a {@link Message.Choices#restart} to play again, or 0
     */
    record Options(long request, String language, boolean resend, long restart) {}

    /** Whether this is a hello with another layout, whose other fields cannot be decoded. */
    static boolean isOtherVersion(byte[] frame) {
        return frame.length > 1 && frame[0] == Hello.KIND && frame[1] != Hello.LAYOUT;
    }

    static ClientFrame decode(byte[] frame) {
        WireReader in = new WireReader(frame);
        int kind = in.u8();
        ClientFrame decoded = switch (kind) {
            case Hello.KIND -> Hello.read(in);
            case Update.KIND, Update.KIND_WITH_OPTIONS ->
                new Update(
                        in.u8(),
                        in.u16(),
                        in.varint(),
                        in.varint(),
                        in.varint(),
                        in.varint(),
                        in.bool(),
                        kind == Update.KIND ? null : new Options(in.varint(), in.text(), in.bool(), in.varint()));
            default -> throw new MalformedException("there is no frame of kind " + kind);
        };
        in.expectEnd();
        return decoded;
    }
}
