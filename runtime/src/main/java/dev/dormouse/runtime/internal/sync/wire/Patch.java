package dev.dormouse.runtime.internal.sync.wire;

import org.jspecify.annotations.Nullable;

/**
 * The one kind of frame that a room sends.
 *
 * @param echo the sequence number of the client's last frame
 * @param heldMillis how long ago that frame arrived
 * @param body null in a patch that only tells the time
 */
public record Patch(
        long timeMillis,
        int echo,
        long heldMillis,
        @Nullable Body body) {
    /** Flags, time, echo, held time and number. */
    public static final int MAX_HEADER_BYTES = 1 + 6 + 1 + 2 + 2;

    /** How many bodies may be on their way and not yet acknowledged. */
    public static final int WINDOW = 48;

    private static final int MAX_HELD_MILLIS = 16_383;
    private static final int HAS_BODY = 1;
    private static final int HAS_STREAM = 2;
    private static final int WHOLE = 4;
    private static final byte[] NO_BYTES = {};

    /**
     * What a patch delivers. A client applies bodies in the order of their numbers, each once.
     *
     * @param number counted from 0 on each connection; only its low 16 bits are sent
     * @param stream the next bytes of the {@link Message} stream
     * @param entries variables' ids and values
     * @param whole whether no variable is left waiting to be sent
     */
    public record Body(int number, byte[] stream, byte[] entries, boolean whole) {}

    public byte[] encode() {
        WireWriter out = new WireWriter();
        out.u8(body == null ? 0 : HAS_BODY | (body.stream.length > 0 ? HAS_STREAM : 0) | (body.whole ? WHOLE : 0));
        out.varint(timeMillis).u8(echo).varint(Math.min(heldMillis, MAX_HELD_MILLIS));
        if (body != null) {
            out.u16(body.number);
            if (body.stream.length > 0) {
                out.blob(body.stream);
            }
            out.raw(body.entries);
        }
        return out.toBytes();
    }

    public static Patch decode(byte[] frame) {
        WireReader in = new WireReader(frame);
        int flags = in.u8();
        if (flags > (HAS_BODY | HAS_STREAM | WHOLE)) {
            throw new MalformedException("a patch has the unknown flags " + flags);
        }
        long timeMillis = in.varint();
        int echo = in.u8();
        long heldMillis = in.varint();
        Body body = (flags & HAS_BODY) == 0
                ? null
                : new Body(in.u16(), (flags & HAS_STREAM) == 0 ? NO_BYTES : in.blob(), in.rest(), (flags & WHOLE) != 0);
        in.expectEnd();
        return new Patch(timeMillis, echo, heldMillis, body);
    }
}
