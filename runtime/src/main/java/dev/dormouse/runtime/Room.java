package dev.dormouse.runtime;

import dev.dormouse.runtime.internal.sync.room.AuthoritativeRoom;
import java.util.List;
import java.util.Optional;

/**
 * One story, played by several {@link RoomClient}s. It owns no socket or thread: give it each client's frames, and once
 * every patch interval call {@link #tick} and then {@link #flush}. Use it from one thread at a time.
 *
 * <p>Times are in milliseconds on any monotonic clock of the host's. The story starts when the first player joins.
 *
 * <p>To survive a crash, store a {@link #snapshot} and the tick records ({@link Step}) that follow it. Store each
 * record before the next flush.
 *
 * <p>Only Dormouse implements this interface, and a later release may add methods.
 */
public interface Room {
    /**
     * {@return a room with no players}
     *
     * @param story freshly started. The room takes over its listener and its ticks.
     * @param settings the room's pace and limits
     * @param listener receives joins, leaves, faults and warnings
     */
    static Room open(Story story, Settings settings, Listener listener) {
        return new AuthoritativeRoom(story, settings, listener);
    }

    /**
     * {@return a room as it was after the last tick record, with every player away} No world time has passed since.
     *
     * @param story freshly started. Its program may be an edited one only if {@code steps} is empty.
     * @param settings the room's pace and limits
     * @param listener receives joins, leaves, faults and warnings, except those that are replayed
     * @param snapshot from {@link #snapshot}
     * @param steps the {@link Step#bytes} of each tick record since the snapshot, in order
     * @throws IllegalArgumentException if the snapshot or a tick record cannot be read
     */
    static Room restore(Story story, Settings settings, Listener listener, byte[] snapshot, List<byte[]> steps) {
        return new AuthoritativeRoom(story, settings, listener).restore(snapshot, steps);
    }

    /**
     * {@return the story} The host's writes to it reach the clients and the next snapshot. Tick records do not include
     * them.
     */
    Story story();

    /**
     * {@return the room's end of a new link}
     *
     * @param link to a client that has not sent a frame yet
     * @param nowMillis the time
     * @throws IllegalArgumentException if {@link Link#patchBytes} is too small
     */
    Connection accept(Link link, long nowMillis);

    /**
     * Advances the story's clock, applies the joins, departures and picks received so far, and runs the story. After
     * a stall it first catches up, as {@link Story#fastForward} does, which may take several calls.
     *
     * @param nowMillis the time
     * @return the tick record to append to a journal, or empty if nothing happened
     * @throws IllegalStateException if the story exceeds {@link Settings#stepsPerTick} or {@link Settings#storyBytes}.
     *     Close the links and drop the room; what was stored can still be restored.
     */
    Optional<Step> tick(long nowMillis);

    /**
     * Sends each client at most one patch.
     *
     * @param nowMillis the time
     */
    void flush(long nowMillis);

    /** {@return how many links are open} */
    int connections();

    /**
     * {@return all that {@link #restore} needs} It includes the secrets, but not the players' tokens.
     *
     * @throws IllegalStateException if the story has grown to twice {@link Settings#storyBytes}
     */
    byte[] snapshot();

    /**
     * Closes every link. The players keep their seats.
     *
     * @param reason why
     * @param detail the reason in words
     */
    void closeLinks(Link.Reason reason, String detail);

    /**
     * The room's end of a link.
     *
     * <p>Only Dormouse implements this interface, and a later release may add methods.
     */
    interface Connection {
        /**
         * Handles a frame from the client. A malformed frame closes the link.
         *
         * @param frame as the client sent it
         * @param arrivalMillis when it came
         */
        void receive(byte[] frame, long arrivalMillis);

        /**
         * Reports that the client or the transport has closed the link.
         *
         * @param reason only {@link Link.Reason#LEFT} gives up the seat
         */
        void closed(Link.Reason reason);
    }

    /**
     * A tick record: what a journal stores for a tick in which something happened. It is unrelated to the steps that
     * {@link Settings#stepsPerTick} counts.
     *
     * @param bytes for {@link #restore}
     * @param binding whether the next flush sends lines, choices or acknowledgements, which clients will not ask for
     *     again. If so, this record and those before it must be on disk before that flush.
     */
    record Step(byte[] bytes, boolean binding) {}

    /**
     * A room's pace and limits.
     *
     * @param patchIntervalMillis how often the host ticks and flushes
     * @param seats how many players it holds, present or away
     * @param historyBytes how much of the latest transcript is kept for newcomers
     * @param backlogBytes how much is kept for a player who is away or slow; at least {@code historyBytes}
     * @param stepsPerTick how many steps all turns and checks together may take in one {@link Room#tick}
     * @param storyBytes how large a save of the story may grow, and how many characters it may say in one tick
     */
    record Settings(
            int patchIntervalMillis, int seats, int historyBytes, int backlogBytes, long stepsPerTick, int storyBytes) {
        /** 20 patches a second, 16 seats, 128 KiB of history, 1 MiB of backlog, 100 million steps and 16 MiB. */
        public static final Settings DEFAULT = new Settings(50, 16, 128 << 10, 1 << 20, 100_000_000, 16 << 20);

        /** Checks that every setting is at least 1, and that the backlog is no smaller than the history. */
        public Settings {
            if (patchIntervalMillis < 1
                    || seats < 1
                    || historyBytes < 1
                    || backlogBytes < historyBytes
                    || stepsPerTick < 1
                    || storyBytes < 1) {
                throw new IllegalArgumentException(
                        "a room's settings must be at least 1, and its backlog no smaller than its history");
            }
        }
    }

    /** Receives events for the host's log. It must not call the room. */
    interface Listener {
        /**
         * A player has connected.
         *
         * @param player their name
         * @param resumed whether they already had a seat
         */
        default void onJoin(String player, boolean resumed) {}

        /**
         * A player's link has closed.
         *
         * @param player their name
         * @param reason why
         */
        default void onLeave(String player, Link.Reason reason) {}

        /**
         * A flow has faulted. The room goes on.
         *
         * @param fault what went wrong
         */
        default void onFault(Fault fault) {}

        /**
         * The story gave a warning, or part of a snapshot did not match an edited story.
         *
         * @param message what happened
         */
        default void onWarning(String message) {}
    }
}
