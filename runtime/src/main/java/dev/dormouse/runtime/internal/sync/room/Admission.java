package dev.dormouse.runtime.internal.sync.room;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.internal.sync.room.replication.Downlink;
import dev.dormouse.runtime.internal.sync.room.replication.Outbox;
import dev.dormouse.runtime.internal.sync.room.replication.Replicator;
import dev.dormouse.runtime.internal.sync.room.replication.VariableFeed;
import dev.dormouse.runtime.internal.sync.room.state.PlayerNames;
import dev.dormouse.runtime.internal.sync.room.state.RoomInput;
import dev.dormouse.runtime.internal.sync.room.state.RoomState;
import dev.dormouse.runtime.internal.sync.room.state.Seat;
import dev.dormouse.runtime.internal.sync.room.state.Seats;
import dev.dormouse.runtime.internal.sync.wire.ClientFrame;
import dev.dormouse.runtime.internal.sync.wire.Message;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Assigns seats, and turns the sessions' requests into inputs to the {@link RoomState}, in order of arrival. */
final class Admission implements ClientSession.Requests {
    private final RoomState state;
    private final Replicator replicator;
    private final Room.Settings settings;
    private final Room.Listener log;
    private final Message.StoryInfo storyInfo;
    private final ArrayDeque<Runnable> requests = new ArrayDeque<>();

    /** The latest session of each seat that has had one, open or not. */
    private final Map<Seat, ClientSession> latestSessions = new HashMap<>();

    Admission(RoomState state, Replicator replicator, Room.Settings settings, Room.Listener log) {
        this.state = state;
        this.replicator = replicator;
        this.settings = settings;
        this.log = log;
        this.storyInfo = StoryFacts.info(state.story.program());
    }

    void applyRequests() {
        while (!requests.isEmpty()) {
            requests.removeFirst().run();
        }
    }

    /** Records every connected player as away, since no link survives a restore. */
    void disconnectEveryone() {
        for (Seat seat : state.seats.all) {
            if (seat.connected) {
                requests.add(() -> state.apply(new RoomInput.Presence(seat.id, false)));
            }
        }
    }

    /** Call this after {@link #disconnectEveryone}. */
    void addAbsence(long millis) {
        requests.add(() -> state.seats.addAbsence(millis));
    }

    @Override
    public void admit(ClientSession session, ClientFrame.Hello hello) {
        requests.add(() -> {
            if (session.isClosed()) {
                return;
            }
            String key = Seats.tokenDigest(hello.token());
            Optional<Seat> known = state.seats.find(seat -> seat.key.equals(key));
            if (known.map(latestSessions::get)
                    .filter(latest -> latest.hasNewerHelloThan(hello))
                    .isPresent()) {
                session.close(Link.Reason.REPLACED, "this player has opened a later connection");
            } else if (known.isPresent()) {
                resume(session, known.get(), hello.seen());
            } else {
                join(session, key, PlayerNames.normalize(hello.name()));
            }
        });
    }

    private void resume(ClientSession session, Seat seat, long seen) {
        if (!seat.connected) {
            state.apply(new RoomInput.Presence(seat.id, true));
        }
        if (state.isStuck(seat)) {
            restart(seat);
        }
        // If the client is ahead of the room, the room was restored from a backup, and the client must start again.
        boolean resumed = seen <= state.events.last();
        boolean needsHistory = seen == 0 || !resumed;
        long received = needsHistory ? seat.seen : seen;
        long lastEvent = needsHistory ? Math.min(received, state.events.beforeHistory()) : received;
        seat(session, seat, welcome(seat, resumed, received < seat.lostUpTo), lastEvent);
        log.onJoin(seat.name, true);
    }

    private void restart(Seat seat) {
        Flow earlier = seat.flow;
        try {
            state.apply(new RoomInput.Restart(seat.id));
        } catch (IllegalStateException refused) {
            if (!Objects.equals(seat.flow, earlier)) {
                // The new flows did start, and then exceeded the room's quota.
                throw refused;
            }
            log.onWarning(seat.name + " cannot start again: " + refused.getMessage());
        }
    }

    private void join(ClientSession session, String key, String name) {
        Optional<String> error = PlayerNames.validationError(name);
        if (error.isPresent()) {
            session.close(Link.Reason.BAD_NAME, error.get());
            return;
        }
        if (state.seats.all.size() >= settings.seats()) {
            state.seats.longestAbsent(state.nowMillis()).ifPresent(this::removeSeat);
        }
        if (state.seats.all.size() >= settings.seats()) {
            session.close(Link.Reason.ROOM_FULL, "the room is full: it has " + settings.seats() + " seats");
            return;
        }
        String unique = state.uniqueName(name);
        if (!state.seats.markupNames.hasRoomFor(unique)) {
            session.close(
                    Link.Reason.BAD_NAME, "this room has had too many names with < or & in them; choose one without");
            return;
        }
        int seats = state.seats.all.size();
        try {
            state.apply(new RoomInput.Join(key, unique));
        } catch (IllegalStateException tooManyFlows) {
            if (state.seats.all.size() > seats) {
                // The player did join, and then exceeded the room's quota.
                throw tooManyFlows;
            }
            session.close(Link.Reason.ROOM_FULL, "the room is full: " + tooManyFlows.getMessage());
            return;
        }
        Seat seat = state.seats.all.get(state.seats.all.size() - 1);
        seat(session, seat, welcome(seat, false, false), seat.seen);
        log.onJoin(seat.name, false);
    }

    private void seat(ClientSession session, Seat seat, Message.Welcome welcome, long lastEvent) {
        ClientSession earlier = latestSessions.put(seat, session);
        VariableFeed feed = feedFor(seat, earlier);
        feed.restart(session.version());
        Outbox outbox = new Outbox(state, seat, session.hello(), welcome, lastEvent);
        session.assignSeat(seat, new Downlink(session.link, outbox, feed, settings.patchIntervalMillis()));
        if (earlier != null) {
            earlier.close(Link.Reason.REPLACED, "this player has connected from somewhere else");
        }
    }

    private VariableFeed feedFor(Seat seat, @Nullable ClientSession earlier) {
        ClientSession.Seated before = earlier == null ? null : earlier.seated();
        return before == null ? new VariableFeed(replicator, seat) : before.downlink().feed;
    }

    private Message.Welcome welcome(Seat seat, boolean resumed, boolean missedEvents) {
        return new Message.Welcome(
                resumed,
                missedEvents,
                seat.name,
                seat.flowName(),
                StoryFacts.title(state.story.program()),
                settings.patchIntervalMillis(),
                seat.lastPick,
                replicator.variables,
                storyInfo);
    }

    @Override
    public void pick(Seat seat, long number, long choice) {
        requests.add(() -> {
            if (latestSessions.containsKey(seat) && number > seat.lastPick) {
                state.apply(new RoomInput.Pick(seat.id, number, choice));
            }
        });
    }

    @Override
    public void playAgain(Seat seat, long token) {
        requests.add(() -> {
            if (latestSessions.containsKey(seat) && token == state.restartToken()) {
                state.apply(new RoomInput.PlayAgain(seat.id, Objects.hash(seat.key, state.nowMillis(), token)));
                resetOldClocks();
            }
        });
    }

    /** A version 1 client resets its estimate of the room's clock only for a new link. Its countdowns need that. */
    private void resetOldClocks() {
        if (replicator.variables.stream().anyMatch(RoomClient.Variable::countdown)) {
            for (Seat seat : state.seats.all) {
                ClientSession session = latestSessions.get(seat);
                if (session != null && session.version() == 1) {
                    session.close(Link.Reason.LOST, "the story has started again");
                }
            }
        }
    }

    @Override
    public void disconnect(ClientSession session, Link.Reason reason) {
        ClientSession.Seated seated = session.seated();
        if (seated == null) {
            return;
        }
        Seat seat = seated.seat();
        log.onLeave(seat.name, reason);
        requests.add(() -> {
            if (latestSessions.get(seat) != session) {
                return;
            }
            if (reason == Link.Reason.LEFT) {
                removeSeat(seat);
            } else {
                state.apply(new RoomInput.Presence(seat.id, false));
            }
        });
    }

    private void removeSeat(Seat seat) {
        latestSessions.remove(seat);
        state.apply(new RoomInput.Leave(seat.id));
    }
}
