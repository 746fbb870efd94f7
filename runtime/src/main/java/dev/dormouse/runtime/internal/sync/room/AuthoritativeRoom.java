package dev.dormouse.runtime.internal.sync.room;

import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.internal.story.RunningStory;
import dev.dormouse.runtime.internal.sync.room.replication.Downlink;
import dev.dormouse.runtime.internal.sync.room.replication.Replicator;
import dev.dormouse.runtime.internal.sync.room.state.RoomSnapshot;
import dev.dormouse.runtime.internal.sync.room.state.RoomState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Drives a {@link RoomState} by the host's clock, and keeps its {@link ClientSession}s up to date. */
public final class AuthoritativeRoom implements Room {
    private final Replicator replicator;
    private final RoomState table;
    private final Admission door;
    private final Listener log;
    private final List<ClientSession> sessions = new ArrayList<>();

    /** The host's time minus world time, once the clock runs. */
    private long originMillis;

    private boolean clockRuns;
    private boolean storyRan;

    public AuthoritativeRoom(Story story, Settings settings, Listener listener) {
        replicator = new Replicator((RunningStory) story);
        table = new RoomState((RunningStory) story, replicator.hasSecrets, settings, listener);
        door = new Admission(table, replicator, settings, listener);
        log = listener;
    }

    public Room restore(byte[] snapshot, List<byte[]> steps) {
        RoomSnapshot.read(snapshot, table, log);
        steps.forEach(table::replay);
        door.sendEveryoneAway();
        return this;
    }

    @Override
    public byte[] snapshot() {
        return RoomSnapshot.write(table);
    }

    @Override
    public Story story() {
        return table.story;
    }

    @Override
    public Connection accept(Link link, long nowMillis) {
        if (link.patchBytes() < Downlink.MIN_PATCH_BYTES) {
            throw new IllegalArgumentException(
                    "a patch needs a budget of " + Downlink.MIN_PATCH_BYTES + " bytes, not " + link.patchBytes());
        }
        ClientSession session = new ClientSession(link, door, nowMillis);
        sessions.add(session);
        return session;
    }

    @Override
    public Optional<Step> tick(long nowMillis) {
        if (!clockRuns) {
            originMillis = nowMillis - table.nowMillis();
        }
        table.begin(nowMillis - originMillis);
        door.serveRequests();
        clockRuns = table.hasStarted();
        Optional<Step> step = clockRuns ? table.end() : Optional.empty();
        storyRan |= step.isPresent();
        return step;
    }

    @Override
    public void flush(long nowMillis) {
        sessions.removeIf(ClientSession::isClosed);
        boolean accounted = replicator.poll(this::markChanged);
        for (ClientSession session : sessions) {
            ClientSession.Seated seated = session.seated();
            if (seated != null && (storyRan || !accounted)) {
                seated.downlink().feed.compareLocals();
            }
            session.flush(nowMillis, nowMillis - originMillis);
        }
        storyRan = false;
    }

    private void markChanged(int id) {
        for (ClientSession session : sessions) {
            ClientSession.Seated seated = session.seated();
            if (seated != null) {
                seated.downlink().feed.packer.markChanged(id);
            }
        }
    }

    @Override
    public int connections() {
        sessions.removeIf(ClientSession::isClosed);
        return sessions.size();
    }

    @Override
    public void closeLinks(Link.Reason reason, String detail) {
        sessions.forEach(session -> session.close(reason, detail));
    }
}
