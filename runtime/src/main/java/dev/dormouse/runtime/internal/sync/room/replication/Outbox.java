package dev.dormouse.runtime.internal.sync.room.replication;

import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.internal.language.Language;
import dev.dormouse.runtime.internal.sync.room.state.EventLog;
import dev.dormouse.runtime.internal.sync.room.state.RoomState;
import dev.dormouse.runtime.internal.sync.room.state.Seat;
import dev.dormouse.runtime.internal.sync.room.state.SeatPrompt;
import dev.dormouse.runtime.internal.sync.wire.ClientFrame;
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

    private final int version;
    private final boolean awaitsLanguage;

    private byte[] current;
    private int sentOfCurrent;
    private boolean welcomeSent;

    private long lastEvent;
    private long lastVerdict;
    private int namesSent;
    private List<RoomClient.Player> roster = List.of();
    private @Nullable SeatPrompt prompt;
    private long restartToken;
    private Language language = Language.SOURCE;
    private long lastLanguageRequest;
    private Message.@Nullable LanguageSet languageAnswer;
    private boolean wantsStats;

    public Outbox(RoomState state, Seat seat, ClientFrame.Hello hello, Message.Welcome welcome, long lastEvent) {
        this.state = state;
        this.seat = seat;
        this.version = hello.agreedVersion();
        this.awaitsLanguage = hello.namesLanguage();
        this.current = framed(welcome);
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

    /** Does nothing for a request that has been answered, or overtaken by a later one. */
    public void requestLanguage(ClientFrame.Options options) {
        if (options.request() <= lastLanguageRequest) {
            return;
        }
        lastLanguageRequest = options.request();
        boolean found = true;
        try {
            language = state.story.localizer().find(options.language());
        } catch (IllegalArgumentException unknown) {
            found = false;
        }
        languageAnswer = new Message.LanguageSet(
                options.request(), found, language.tag(), language.rightToLeft(), found && options.resend());
    }

    boolean hasMore() {
        if (sentOfCurrent == current.length) {
            Message next = nextMessage();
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

    private @Nullable Message nextMessage() {
        List<String> names = state.seats.markupNames.all;
        if (version > 1 && namesSent < names.size()) {
            Message more = new Message.Names(List.copyOf(names.subList(namesSent, names.size())));
            namesSent = names.size();
            return more;
        }
        if (!roster.equals(state.roster())) {
            roster = state.roster();
            return new Message.Players(roster);
        }
        if (languageAnswer != null) {
            return answerLanguage(languageAnswer);
        }
        if (awaitsLanguage && lastLanguageRequest == 0) {
            return null;
        }
        lastEvent = Math.max(lastEvent, state.events.dropped());
        while (lastEvent < state.events.last()) {
            EventLog.Entry entry = state.events.get(++lastEvent);
            if (entry.isFor(seat)) {
                return entry.in(language);
            }
        }
        long token = version > 1 ? state.restartToken() : 0;
        if (!state.promptOf(seat).equals(prompt) || token != restartToken) {
            prompt = state.promptOf(seat);
            restartToken = token;
            return prompt.in(language, token);
        }
        if (lastVerdict != seat.lastPick) {
            lastVerdict = seat.lastPick;
            return new Message.Verdict(seat.lastPick, seat.lastPickTaken);
        }
        if (wantsStats) {
            wantsStats = false;
            return new Message.Counters(state.story.stats());
        }
        return null;
    }

    private Message answerLanguage(Message.LanguageSet answer) {
        languageAnswer = null;
        prompt = null;
        if (answer.resent()) {
            lastEvent = Math.min(lastEvent, state.events.beforeHistory());
        }
        return answer;
    }

    private byte[] framed(Message message) {
        return new WireWriter().blob(MessageCodec.encode(message, version)).toBytes();
    }
}
