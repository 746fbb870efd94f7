package dev.dormouse.runtime.internal.sync.room.state;

import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.RoomEvent;
import dev.dormouse.runtime.internal.language.Language;
import dev.dormouse.runtime.internal.sync.wire.ClientFrame;
import dev.dormouse.runtime.internal.sync.wire.MalformedException;
import dev.dormouse.runtime.internal.sync.wire.Message;
import dev.dormouse.runtime.internal.sync.wire.MessageCodec;
import dev.dormouse.runtime.internal.sync.wire.WireReader;
import dev.dormouse.runtime.internal.sync.wire.WireWriter;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Wording;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A room's latest events, numbered from 1. Their text is kept as units and values, to be read in any language. */
public final class EventLog {
    /** An event and the seats that it is for. */
    public static final class Entry {
        final Recipients recipients;

        /** In the source's language. */
        final Message message;

        private final @Nullable Wording wording;

        /** As in version 1, so that what a room keeps does not depend on its translations. */
        private final int size;

        private Entry(Recipients recipients, Message message, @Nullable Wording wording) {
            this.recipients = recipients;
            this.message = message;
            this.wording = wording;
            this.size = MessageCodec.encode(message, 1).length;
        }

        public boolean isFor(Seat seat) {
            return recipients.includes(seat);
        }

        public Message in(Language language) {
            if (wording == null || !(message instanceof Message.Event told)) {
                return message;
            }
            RoomEvent event = told.event();
            if (event instanceof RoomEvent.Said line) {
                event = new RoomEvent.Said(line.flow(), wording.in(language), line.tags());
            } else if (event instanceof RoomEvent.Picked pick) {
                event = new RoomEvent.Picked(pick.flow(), pick.player(), wording.in(language));
            }
            return new Message.Event(told.number(), event, wording.ids());
        }
    }

    private final Room.Settings settings;
    private final Long2ObjectLinkedOpenHashMap<Entry> entries = new Long2ObjectLinkedOpenHashMap<>();
    private long last;
    private long bytes;

    /** The number of the last event before the story was last started again. */
    private long beforeRestart;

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

    long beforeRestart() {
        return beforeRestart;
    }

    void add(Recipients recipients, RoomEvent event, @Nullable Wording wording) {
        add(new Entry(recipients, new Message.Event(last + 1, event, List.of()), wording));
    }

    void addRestart(String player) {
        beforeRestart = last;
        add(new Entry(Recipients.EVERYONE, new Message.Restarted(last + 1, player), null));
    }

    private void add(Entry entry) {
        entries.put(++last, entry);
        bytes += entry.size;
    }

    /** The number of the event before the history that a newcomer gets. */
    public long beforeHistory() {
        long number = last;
        for (long size = 0; number > Math.max(dropped(), beforeRestart) && size < settings.historyBytes(); number--) {
            size += get(number).size;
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
            bytes -= entries.removeFirst().size;
        }
    }

    void write(WireWriter out) {
        out.varint(beforeRestart).varint(dropped()).list(entries.values(), entry -> {
            entry.recipients.write(out);
            out.blob(MessageCodec.encode(entry.message, ClientFrame.VERSION));
            out.blob(entry.wording == null ? new byte[0] : entry.wording.toBytes());
        });
    }

    void read(WireReader in, int version, Executable program) {
        beforeRestart = version == 1 ? 0 : in.varint();
        last = in.varint();
        in.list(() -> readEntry(in, version, program)).forEach(this::add);
    }

    private static Entry readEntry(WireReader in, int version, Executable program) {
        Recipients recipients = Recipients.read(in, version);
        Message message = MessageCodec.decode(in.blob());
        if (!(message instanceof Message.Event || message instanceof Message.Restarted)) {
            throw new MalformedException("the transcript holds something that is not an event");
        }
        byte[] wording = version == 1 ? new byte[0] : in.blob();
        return new Entry(recipients, message, wording.length == 0 ? null : Wording.fromBytes(program, wording));
    }
}
