package dev.dormouse.runtime;

/**
 * The host's transport between a {@link Room} and one {@link RoomClient}, seen from either end. It may lose, repeat and
 * reorder frames. It must not alter or split them, or deliver frames of an earlier link. Its methods must not call back
 * into the room or the client.
 */
public interface Link {
    /**
     * Sends a frame to the other end.
     *
     * @param frame the link may keep it
     */
    void send(byte[] frame);

    /**
     * Closes the link, and tells the other end why if it can.
     *
     * @param reason why
     * @param detail the reason in words, for a person
     */
    void close(Reason reason, String detail);

    /** {@return whether every frame arrives, once and in order, so that none need be sent again} */
    default boolean isReliable() {
        return false;
    }

    /** {@return the byte budget of each patch, header included; at least 64} */
    default int patchBytes() {
        return 1200;
    }

    /** Why a link was closed. */
    enum Reason {
        /** The transport broke, or the other end fell silent. */
        LOST(4000, true),
        /** The server is stopping. */
        SHUTTING_DOWN(4001, true),
        /** The client fell too far behind what the room had to send. */
        TOO_SLOW(4002, true),
        /** The player has left for good, and gives up the seat. */
        LEFT(4003, false),
        /** The same token has connected again. */
        REPLACED(4004, false),
        /** A frame broke the protocol. */
        NONSENSE(4005, false),
        /** The two ends speak different versions of the protocol. */
        WRONG_VERSION(4006, false),
        /** The player's name is not allowed. */
        BAD_NAME(4007, false),
        /** Every seat is taken. */
        ROOM_FULL(4008, false),
        /** The server can take no more rooms or connections. */
        SERVER_FULL(4009, false),
        /** A frame was larger than the server allows. */
        TOO_LARGE(4010, false),
        /** Frames came faster than the server allows. */
        TOO_FAST(4011, false),
        /** The room cannot be opened or kept. */
        ROOM_FAILED(4012, false);

        private final int code;
        private final boolean worthRetrying;

        Reason(int code, boolean worthRetrying) {
            this.code = code;
            this.worthRetrying = worthRetrying;
        }

        /**
         * {@return the reason with that {@link #code}, or else {@link #LOST}}
         *
         * @param code any number
         */
        public static Reason ofCode(int code) {
            for (Reason reason : values()) {
                if (reason.code == code) {
                    return reason;
                }
            }
            return LOST;
        }

        /** {@return a number that never changes, and serves as a WebSocket close code} */
        public int code() {
            return code;
        }

        /** {@return whether a client should connect again by itself} */
        public boolean isWorthRetrying() {
            return worthRetrying;
        }
    }
}
