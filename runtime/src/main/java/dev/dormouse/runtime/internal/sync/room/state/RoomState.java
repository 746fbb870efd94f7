package dev.dormouse.runtime.internal.sync.room.state;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.internal.story.RunningStory;
import dev.dormouse.runtime.internal.sync.wire.MalformedException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The story and its players, without their connections. A tick is {@link #begin}, any inputs, then {@link #end}, which
 * returns a tick record if something happened. Replaying the records gives the same story, events and choice ids.
 */
public final class RoomState {
    /**
     * A chain of wakes this long is answered within one patch. Replaying stored tick records depends on this number.
     */
    private static final int TICKS_TO_SETTLE = 16;

    /** A crash sets a running timer back by no more than this. */
    private static final long TIME_RECORD_MILLIS = 1_000;

    /** One tick catches up by this many stops at most, and until they have used this share of its quotas. */
    private static final int STOPS_PER_TICK = 2_000;

    private static final double CATCH_UP_SHARE = 0.25;

    public final RunningStory story;
    public final Seats seats = new Seats();
    final PromptRegistry prompts = new PromptRegistry();
    public final EventLog events;
    final RoomQuota quota;

    private final EventRouter router;
    private final List<RoomInput> inputs = new ArrayList<>();
    private final List<Long> stops = new ArrayList<>();
    private final int intervalMillis;
    private long tickMillis;
    private List<RoomClient.Player> roster = List.of();
    private long lastEventBeforeTick;
    private long lastRecordedMillis;
    private boolean promptsChanged;
    private boolean storyChanged;
    private boolean over;

    /** Once {@code main} has ended, the players whose own flows may still go on. */
    private final Set<String> stillPlaying = new HashSet<>();

    public RoomState(RunningStory story, boolean hasSecrets, Room.Settings settings, Room.Listener log) {
        this.story = story;
        this.events = new EventLog(settings);
        this.quota = new RoomQuota(story, settings);
        this.router = new EventRouter(
                prompts, quota, hasSecrets, story.program().executable().hasPlayerKnots(), log);
        this.intervalMillis = settings.patchIntervalMillis();
        // Even with no translation, so that one which is added later reaches the transcript.
        story.localizer().recordLines();
        story.setListener(router);
    }

    public long nowMillis() {
        return story.now().toMillis();
    }

    public boolean hasStarted() {
        return seats.lastId > 0;
    }

    public List<RoomClient.Player> roster() {
        return roster;
    }

    public SeatPrompt promptOf(Seat seat) {
        SeatPrompt prompt = prompts.of(seat.owner());
        return over && prompt.choices().isEmpty() && !stillPlaying.contains(seat.name) ? SeatPrompt.OVER : prompt;
    }

    /** Identifies this playthrough once it is over for all who are connected, and is 0 until then. */
    public long restartToken() {
        boolean overForAll = over
                && !seats.find(seat ->
                                seat.connected && !promptOf(seat).prompt().over())
                        .isPresent();
        return overForAll ? events.beforeRestart() + 1 : 0;
    }

    /** A name for a new seat. One that still owns flows, which an {@code ON_STOP} function can spawn, is taken. */
    public String uniqueName(String wanted) {
        return seats.uniqueName(wanted, this::ownsFlows);
    }

    private boolean ownsFlows(String name) {
        return story.flows().stream().anyMatch(flow -> flow.player().equals(name));
    }

    /** Whether a fault has left the player with no starting flow and nothing to pick. */
    public boolean isStuck(Seat seat) {
        return seat.faulted
                && (seat.flow == null || seat.flow.status().isFinished())
                && prompts.of(seat.owner()).choices().isEmpty();
    }

    /** Runs this after each turn and each check of a condition. It may wait, or throw to abandon the room. */
    public void setCheckpoint(Runnable checkpoint) {
        quota.checkpoint = checkpoint;
    }

    public void begin(long timeMillis) {
        startTick();
        advanceTo(timeMillis);
    }

    /**
     * Begins a tick after a stall. The story first runs at each moment when something falls due, as it would have if it
     * had been ticked. If that is more than one tick may do, the clock stops short of the time.
     */
    public void beginAfterStall(long timeMillis) {
        startTick();
        double shareUsed = 0;
        for (int count = 0; nextStop() < timeMillis; count++) {
            if (count == STOPS_PER_TICK || shareUsed >= CATCH_UP_SHARE) {
                return;
            }
            advanceTo(nextStop());
            if (settle()) {
                stops.add(tickMillis);
            }
            shareUsed += quota.shareUsed();
            quota.beginTick();
        }
        advanceTo(timeMillis);
    }

    /** A story that has not settled goes on at the next patch, as usual. */
    private long nextStop() {
        return story.timeUntilDue()
                .map(wait -> nowMillis() + (wait.isZero() ? intervalMillis : wait.toMillis()))
                .orElse(Long.MAX_VALUE);
    }

    private void startTick() {
        inputs.clear();
        stops.clear();
        quota.beginTick();
        lastEventBeforeTick = events.last();
        promptsChanged = false;
        storyChanged = false;
    }

    private void advanceTo(long timeMillis) {
        story.advance(Duration.ofMillis(Math.max(0, timeMillis - nowMillis())));
        tickMillis = nowMillis();
    }

    public void apply(RoomInput input) {
        if (input instanceof RoomInput.Pick pick) {
            pick(seat(pick.seat()), pick.number(), pick.choice());
        } else {
            if (input instanceof RoomInput.Join join) {
                join(join.key(), join.name());
            } else if (input instanceof RoomInput.Presence presence) {
                seat(presence.seat()).connected = presence.connected();
                seat(presence.seat()).awaySinceMillis = nowMillis();
            } else if (input instanceof RoomInput.Leave leave) {
                leave(seat(leave.seat()));
            } else if (input instanceof RoomInput.Restart restart) {
                restart(seat(restart.seat()));
            } else if (input instanceof RoomInput.PlayAgain again) {
                playAgain(seat(again.seat()), again.seed());
            }
            story.setPlayerCount(seats.connectedCount());
            settle();
        }
        inputs.add(input);
    }

    public Optional<Room.Step> end() {
        if (inputs.isEmpty()) {
            settle();
        }
        boolean binding = !inputs.isEmpty() || promptsChanged || events.last() != lastEventBeforeTick;
        boolean timeRecordDue = nowMillis() - lastRecordedMillis >= TIME_RECORD_MILLIS && story.isWaitingForTime();
        if (!binding && !storyChanged && !timeRecordDue) {
            return Optional.empty();
        }
        updateDerivedState();
        lastRecordedMillis = nowMillis();
        return Optional.of(new Room.Step(new TickRecord(stops, tickMillis, inputs).toBytes(), binding));
    }

    /** Replays the tick records that follow a snapshot, under the rules of the release that wrote it. */
    public void replay(List<byte[]> tickRecords, int snapshotVersion) {
        story.setFirstReleaseRules(snapshotVersion == 1);
        for (byte[] tickRecord : tickRecords) {
            router.withoutLog(() -> quota.withoutLimits(() -> replayRecord(TickRecord.read(tickRecord))));
        }
        story.setFirstReleaseRules(false);
    }

    private void replayRecord(TickRecord tick) {
        startTick();
        for (long stop : tick.stops()) {
            advanceTo(stop);
            settle();
        }
        advanceTo(tick.timeMillis());
        tick.inputs().forEach(this::apply);
        end();
    }

    /** Recomputes whether play is over and who is here, and trims the event log. */
    void updateDerivedState() {
        over = story.main().status() == Flow.Status.ENDED || story.stats().flows() == 0;
        stillPlaying.clear();
        if (over && (prompts.isAnyOpen() || story.isWaitingForTime())) {
            story.flows().forEach(flow -> stillPlaying.add(flow.player()));
        }
        roster = seats.roster();
        events.trim(seats.all);
    }

    private Seat seat(int id) {
        return seats.find(seat -> seat.id == id).orElseThrow(() -> new MalformedException("there is no seat " + id));
    }

    private void join(String key, String name) {
        if (!ownsFlows(name)) {
            // A flow that outlived an earlier seat of this name may have listened to something.
            story.removePlayer(name);
        }
        List<Flow> flows = story.addPlayer(name);
        Seat seat = seats.add(key, name);
        assign(seat, flows);
        seat.connected = true;
        seat.seen = events.beforeHistory();
    }

    private void assign(Seat seat, List<Flow> flows) {
        seat.ownsFlows = !flows.isEmpty();
        seat.flow = seat.ownsFlows ? flows.get(0) : story.main();
        seat.faulted = false;
    }

    /** The new flows start first, so that nothing has changed if the limit of flows refuses them. */
    private void restart(Seat seat) {
        List<Flow> earlier = List.copyOf(story.flows());
        assign(seat, story.addPlayer(seat.name));
        for (Flow flow : earlier) {
            if (flow.player().equals(seat.name)) {
                flow.stop();
            }
        }
        story.resetListening(seat.name);
    }

    private void leave(Seat seat) {
        seats.all.remove(seat);
        story.removePlayer(seat.name);
    }

    private void playAgain(Seat asker, int seed) {
        seats.addAbsence(nowMillis());
        story.reset(seed);
        prompts.clear();
        over = false;
        events.addRestart(asker.name);
        for (Seat seat : seats.all) {
            try {
                assign(seat, story.addPlayer(seat.name));
            } catch (IllegalStateException tooManyFlows) {
                // As after a fault, the player starts when they next connect.
                seat.flow = null;
                seat.faulted = true;
            }
        }
    }

    private void pick(Seat seat, long number, long choiceId) {
        PromptRegistry.Target target = prompts.find(seat.owner(), choiceId).orElse(null);
        boolean chosen = target != null && target.flow().choose(target.choice());
        if (target != null) {
            prompts.changed(target.flow());
            if (chosen) {
                router.onPick(target.flow(), seat, target.choice());
            }
        }
        settle();
        seat.lastPick = number;
        seat.lastPickTaken = chosen && router.wasPickTaken();
    }

    /** Returns whether that changed anything, so that a replay must settle at this moment too. */
    private boolean settle() {
        long readied = story.interruptsReadied();
        int ticks = 0;
        while (ticks < TICKS_TO_SETTLE && story.tick(Duration.ZERO, quota) > 0) {
            ticks++;
        }
        router.publish(events, seats);
        boolean refreshed = prompts.refresh();
        boolean changed = ticks > 0 || refreshed || story.interruptsReadied() != readied;
        promptsChanged |= refreshed;
        storyChanged |= changed;
        return changed;
    }
}
