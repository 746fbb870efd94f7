package dev.dormouse.runtime.internal.sync.room;

import dev.dormouse.runtime.Flow;
import org.jspecify.annotations.Nullable;

/** A player's place in a room, which outlives their connections. */
final class Seat {
    /** Counted from 1 and never used again, unlike the name. */
    final int id;

    /** A digest of the token, so that a room's files give no seat away. */
    final String key;

    final String name;

    /** Whether the player has flows of their own. If not, they share those that belong to nobody. */
    boolean ownsFlows;

    /** Whose {@code #@local} values the player sees. */
    @Nullable
    Flow flow;

    boolean connected;
    long awaySinceMillis;
    long lastPick;
    boolean lastPickTaken;

    /** The last event that the client is known to have. Steps do not record it, so it may be behind. */
    long seen;

    /** The last event for this player that was dropped unseen. */
    long lostUpTo;

    Seat(int id, String key, String name) {
        this.id = id;
        this.key = key;
        this.name = name;
    }

    String flowName() {
        return flow == null ? "" : flow.name();
    }

    /** The {@link Flow#player} of the flows whose choices are theirs to pick. */
    String owner() {
        return ownsFlows ? name : "";
    }
}
