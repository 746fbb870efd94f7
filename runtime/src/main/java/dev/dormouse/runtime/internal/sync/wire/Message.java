package dev.dormouse.runtime.internal.sync.wire;

import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.RoomEvent;
import dev.dormouse.runtime.Stats;
import java.util.List;

/** What a room tells a client reliably and in order. Patches carry these as one stream of bytes, cut anywhere. */
public sealed interface Message {
    /**
     * The first message of a connection.
     *
     * @param resumed whether the token already had a seat
     * @param missedEvents whether some that the client lacks are no longer kept
     * @param flow the player's first flow, or {@code main} if they share it; empty if it is gone
     * @param lastPick the number of the seat's last pick
     * @param variables a variable's id is its index here
     */
    record Welcome(
            boolean resumed,
            boolean missedEvents,
            String name,
            String flow,
            String title,
            int patchIntervalMillis,
            long lastPick,
            List<RoomClient.Variable> variables)
            implements Message {}

    /** An entry of the room's event log. Numbers rise, and skip the entries that are for other players. */
    record Event(long number, RoomEvent event) implements Message {}

    /** The choices that the player has now, in place of any earlier ones. */
    record Choices(RoomClient.Prompt prompt) implements Message {}

    /** The answer to a pick. It follows the events and choices that the pick brought about. */
    record Verdict(long pick, boolean taken) implements Message {}

    record Players(List<RoomClient.Player> players) implements Message {}

    record Counters(Stats stats) implements Message {}
}
