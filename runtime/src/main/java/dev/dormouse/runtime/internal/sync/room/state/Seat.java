package dev.dormouse.runtime.internal.sync.room.state;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.RoomEvent;
import org.jspecify.annotations.Nullable;

/** A player's membership of a room, which is kept across connections. */
public final class Seat {
    /** Counted from 1 and never used again, unlike the name. */
    public final int id;

    /** A digest of the token, so that reading a room's files does not let anyone take the seat. */
    public final String key;

    public final String name;

    /** Whether the player has flows of their own. If not, they share those that belong to nobody. */
    boolean ownsFlows;

    /** Whose {@code #@local} values the player sees. */
    public @Nullable Flow flow;

    public boolean connected;

    /** In world time. It can be negative, since absence also grows while the room's clock stands still. */
    long awaySinceMillis;

    /** Whether one of the player's own flows has faulted since they last picked. */
    boolean faulted;

    public long lastPick;
    public boolean lastPickTaken;

    /**
     * The last event that the client is known to have. Tick records do not store it, so after a restore it may be
     * behind.
     */
    public long seen;

    /** The last event for this player that was dropped unseen. */
    public long lostUpTo;

    Seat(int id, String key, String name) {
        this.id = id;
        this.key = key;
        this.name = name;
    }

    /** Follows the events of the player's own flows. */
    void notice(RoomEvent event) {
        faulted = event instanceof RoomEvent.Faulted || (faulted && !(event instanceof RoomEvent.Picked));
    }

    public String flowName() {
        return flow == null ? "" : flow.name();
    }

    /** The {@link Flow#player} of the flows whose choices are theirs to pick. */
    String owner() {
        return ownsFlows ? name : "";
    }
}
