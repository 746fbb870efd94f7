package dev.dormouse.runtime.internal.sync.room.state;

import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.RoomEvent;
import dev.dormouse.runtime.internal.sync.wire.Message;
import dev.dormouse.runtime.internal.sync.wire.MessageCodec;
import dev.dormouse.runtime.internal.sync.wire.WireReader;
import dev.dormouse.runtime.internal.sync.wire.WireWriter;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.List;

/** A room's latest events, numbered from 1. Each is encoded once, however many players get it. */
public final class EventLog {
    static final int EVERYONE = 0;

    /** {@code audience} is a seat's id, or {@link #EVERYONE}. */
    public record Entry(int audience, byte[] message) {
        public boolean isFor(Seat seat) {
            return audience == EVERYONE || audience == seat.id;
        }
    }

    private final Room.Settings settings;
    private final Long2ObjectLinkedOpenHashMap<Entry> entries = new Long2ObjectLinkedOpenHashMap<>();
    private long last;
    private long bytes;

    EventLog(Room.Settings settings) {
        this.settings = settings;
    }

    public long last() {
        return last;
    }

    /** The number of the last event that is no longer kept. */
    public long dropped() {
        return last - entries.size();
    }

    public Entry get(long number) {
        return entries.get(number);
    }

    void add(int audience, RoomEvent event) {
        add(new Entry(audience, MessageCodec.encode(new Message.Event(last + 1, event))));
    }

    private void add(Entry entry) {
        entries.put(++last, entry);
        bytes += entry.message.length;
    }

    /** The number of the event before the history that a newcomer gets. */
    public long beforeHistory() {
        long number = last;
        for (long size = 0; number > dropped() && size < settings.historyBytes(); number--) {
            size += get(number).message.length;
        }
        return number;
    }

    /** Drops events older than the history. One that a player has not received is kept until the backlog is full. */
    void trim(List<Seat> seats) {
        while (bytes > settings.historyBytes()) {
            long number = dropped() + 1;
            Entry oldest = get(number);
            for (Seat seat : seats) {
                if (oldest.isFor(seat) && seat.seen < number) {
                    if (bytes <= settings.backlogBytes()) {
                        return;
                    }
                    seat.lostUpTo = number;
                }
            }
            bytes -= entries.removeFirst().message.length;
        }
    }

    void write(WireWriter out) {
        out.varint(dropped())
                .list(entries.values(), entry -> out.varint(entry.audience).blob(entry.message));
    }

    void read(WireReader in) {
        last = in.varint();
        in.list(() -> new Entry(in.smallVarint(), in.blob())).forEach(this::add);
    }
}
