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
    /** A tick that comes more than this many patch intervals after the last follows a stall. */
    private static final int STALL_INTERVALS = 2;

    private final long stallMillis;
    private final Replicator replicator;
    private final RoomState state;
    private final Admission admission;
    private final Listener log;
    private final List<ClientSession> sessions = new ArrayList<>();

    /** The host's time minus world time, once the clock runs. */
    private long originMillis;

    /** How far behind the last tick started, if it did not catch up. */
    private long lastLagMillis = Long.MAX_VALUE;

    private boolean clockStarted;
    private boolean storyRan;

    public AuthoritativeRoom(Story story, Settings settings, Listener listener) {
        replicator = new Replicator((RunningStory) story);
        state = new RoomState((RunningStory) story, replicator.hasSecrets, settings, listener);
        admission = new Admission(state, replicator, settings, listener);
        log = listener;
        stallMillis = (long) STALL_INTERVALS * settings.patchIntervalMillis();
    }

    public Room restore(byte[] snapshot, List<byte[]> tickRecords) {
        state.replay(tickRecords, RoomSnapshot.read(snapshot, state, log));
        admission.disconnectEveryone();
        return this;
    }

    /** After {@link #restore}, says for how long the room was stored. Its players have been absent for that long. */
    public void addAbsence(long millis) {
        admission.addAbsence(millis);
    }

    /** Runs this after each turn and each check of a condition. It may wait, or throw to abandon the room. */
    public void setCheckpoint(Runnable checkpoint) {
        state.setCheckpoint(checkpoint);
    }

    /** About how much memory the story's variables and flows hold. It walks them all. */
    public long memoryBytes() {
        return ((RunningStory) state.story).memoryBytes();
    }

    @Override
    public byte[] snapshot() {
        return RoomSnapshot.write(state);
    }

    @Override
    public Story story() {
        return state.story;
    }

    @Override
    public Connection accept(Link link, long nowMillis) {
        if (link.patchBytes() < Downlink.MIN_PATCH_BYTES) {
            throw new IllegalArgumentException(
                    "a patch needs a budget of " + Downlink.MIN_PATCH_BYTES + " bytes, not " + link.patchBytes());
        }
        ClientSession session = new ClientSession(link, admission, nowMillis);
        sessions.add(session);
        return session;
    }

    @Override
    public Optional<Step> tick(long nowMillis) {
        if (!clockStarted) {
            originMillis = nowMillis - state.nowMillis();
        }
        begin(nowMillis - originMillis);
        long begunMillis = state.nowMillis();
        admission.applyRequests();
        if (state.nowMillis() < begunMillis) {
            // The story has started again, and its clock with it.
            originMillis = nowMillis - state.nowMillis();
        }
        clockStarted = state.hasStarted();
        Optional<Step> tickRecord = clockStarted ? state.end() : Optional.empty();
        storyRan |= tickRecord.isPresent();
        return tickRecord;
    }

    /** A story that runs slower than time passes would never catch up, so then its clock jumps. */
    private void begin(long timeMillis) {
        long lagMillis = timeMillis - state.nowMillis();
        if (lagMillis > stallMillis && lagMillis < lastLagMillis) {
            state.beginAfterStall(timeMillis);
        } else {
            state.begin(timeMillis);
        }
        lastLagMillis = state.nowMillis() < timeMillis ? lagMillis : Long.MAX_VALUE;
    }

    @Override
    public void flush(long nowMillis) {
        sessions.removeIf(ClientSession::isClosed);
        boolean deltaComplete = replicator.poll(this::setDirty);
        for (ClientSession session : sessions) {
            ClientSession.Seated seated = session.seated();
            if (seated != null && (storyRan || !deltaComplete)) {
                seated.downlink().feed.compareLocals();
            }
            session.flush(nowMillis, nowMillis - originMillis);
        }
        storyRan = false;
    }

    private void setDirty(int id) {
        for (ClientSession session : sessions) {
            ClientSession.Seated seated = session.seated();
            if (seated != null) {
                seated.downlink().feed.packer.setDirty(id);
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
