package dev.dormouse.runtime.internal.sync.room.replication;

import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.internal.sync.room.state.EventLog;
import dev.dormouse.runtime.internal.sync.room.state.RoomState;
import dev.dormouse.runtime.internal.sync.room.state.Seat;
import dev.dormouse.runtime.internal.sync.wire.Message;
import dev.dormouse.runtime.internal.sync.wire.MessageCodec;
import dev.dormouse.runtime.internal.sync.wire.WireWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The stream of messages to one client. It queues nothing: it remembers what the client was last told, and works out
 * the next message when there is space for it.
 */
public final class Outbox {
    private final RoomState state;
    private final Seat seat;

    private byte[] current;
    private int sentOfCurrent;
    private boolean welcomeSent;

    private long lastEvent;
    private long lastVerdict;
    private List<RoomClient.Player> roster = List.of();
    private RoomClient.@Nullable Prompt prompt;
    private boolean wantsStats;

    public Outbox(RoomState state, Seat seat, Message.Welcome welcome, long lastEvent) {
        this.state = state;
        this.seat = seat;
        this.current = framed(MessageCodec.encode(welcome));
        this.lastEvent = Math.max(lastEvent, state.events.dropped());
    }

    /** Whether the welcome has been sent in full. Until then the client cannot decode variables' ids. */
    boolean isWelcomeSent() {
        return welcomeSent;
    }

    /** Whether an event was dropped before its turn to be sent came. */
    public boolean hasFallenBehind() {
        return lastEvent < seat.lostUpTo;
    }

    public void acknowledge(long seen) {
        seat.seen = Math.max(seat.seen, Math.min(seen, lastEvent));
    }

    public void requestStats() {
        wantsStats = true;
    }

    boolean hasMore() {
        if (sentOfCurrent == current.length) {
            byte[] next = nextMessage();
            if (next == null) {
                return false;
            }
            current = framed(next);
            sentOfCurrent = 0;
        }
        return true;
    }

    /** The next bytes of the stream, at most {@code space} of them. */
    byte[] take(int space) {
        WireWriter out = new WireWriter();
        while (out.size() < space && hasMore()) {
            int length = Math.min(space - out.size(), current.length - sentOfCurrent);
            out.raw(current, sentOfCurrent, length);
            sentOfCurrent += length;
            welcomeSent |= sentOfCurrent == current.length;
        }
        return out.toBytes();
    }

    private byte @Nullable [] nextMessage() {
        if (!roster.equals(state.roster())) {
            roster = state.roster();
            return MessageCodec.encode(new Message.Players(roster));
        }
        lastEvent = Math.max(lastEvent, state.events.dropped());
        while (lastEvent < state.events.last()) {
            EventLog.Entry entry = state.events.get(++lastEvent);
            if (entry.isFor(seat)) {
                return entry.message();
            }
        }
        if (!state.promptOf(seat).equals(prompt)) {
            prompt = state.promptOf(seat);
            return MessageCodec.encode(new Message.Choices(prompt));
        }
        if (lastVerdict != seat.lastPick) {
            lastVerdict = seat.lastPick;
            return MessageCodec.encode(new Message.Verdict(seat.lastPick, seat.lastPickTaken));
        }
        if (wantsStats) {
            wantsStats = false;
            return MessageCodec.encode(new Message.Counters(state.story.stats()));
        }
        return null;
    }

    private static byte[] framed(byte[] message) {
        return new WireWriter().blob(message).toBytes();
    }
}
