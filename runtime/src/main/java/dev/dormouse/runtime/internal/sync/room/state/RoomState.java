package dev.dormouse.runtime.internal.sync.room.state;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.RoomClient.Prompt;
import dev.dormouse.runtime.internal.story.RunningStory;
import dev.dormouse.runtime.internal.sync.wire.MalformedException;
import dev.dormouse.runtime.internal.sync.wire.WireReader;
import dev.dormouse.runtime.internal.sync.wire.WireWriter;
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

    private static final Prompt OVER = new Prompt("", List.of(), true);

    public final RunningStory story;
    public final Seats seats = new Seats();
    final PromptRegistry prompts = new PromptRegistry();
    public final EventLog events;
    final RoomQuota quota;

    private final EventRouter router;
    private final List<RoomInput> inputs = new ArrayList<>();
    private List<RoomClient.Player> roster = List.of();
    private long lastEventBeforeTick;
    private long lastRecordedMillis;
    private boolean promptsChanged;
    private boolean turnsRan;
    private boolean over;

    /** Once {@code main} has ended, the players whose own flows may still go on. */
    private final Set<String> stillPlaying = new HashSet<>();

    public RoomState(RunningStory story, boolean hasSecrets, Room.Settings settings, Room.Listener log) {
        this.story = story;
        this.events = new EventLog(settings);
        this.quota = new RoomQuota(story, settings);
        this.router = new EventRouter(prompts, quota, hasSecrets, log);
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

    public Prompt promptOf(Seat seat) {
        Prompt prompt = prompts.of(seat.owner());
        return over && prompt.choices().isEmpty() && !stillPlaying.contains(seat.name) ? OVER : prompt;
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
        inputs.clear();
        quota.beginTick();
        lastEventBeforeTick = events.last();
        promptsChanged = false;
        turnsRan = false;
        story.advance(Duration.ofMillis(Math.max(0, timeMillis - nowMillis())));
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
        if (!binding && !turnsRan && !timeRecordDue) {
            return Optional.empty();
        }
        updateDerivedState();
        lastRecordedMillis = nowMillis();
        WireWriter out = new WireWriter().varint(lastRecordedMillis);
        return Optional.of(
                new Room.Step(out.list(inputs, input -> input.write(out)).toBytes(), binding));
    }

    /** Replays the tick records that follow a snapshot, under the rules of the release that wrote it. */
    public void replay(List<byte[]> tickRecords, int snapshotVersion) {
        story.setFirstReleaseRules(snapshotVersion == 1);
        for (byte[] tickRecord : tickRecords) {
            router.withoutLog(() -> quota.withoutLimits(() -> replayRecord(new WireReader(tickRecord))));
        }
        story.setFirstReleaseRules(false);
    }

    private void replayRecord(WireReader tickRecord) {
        begin(tickRecord.varint());
        tickRecord.list(() -> RoomInput.read(tickRecord)).forEach(this::apply);
        tickRecord.expectEnd();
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
        stopOwn(seat, earlier);
    }

    private void leave(Seat seat) {
        seats.all.remove(seat);
        stopOwn(seat, List.copyOf(story.flows()));
    }

    private static void stopOwn(Seat seat, List<Flow> flows) {
        for (Flow flow : flows) {
            if (flow.player().equals(seat.name)) {
                flow.stop();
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

    private void settle() {
        for (int ticks = 0; ticks < TICKS_TO_SETTLE && story.tick(Duration.ZERO, quota) > 0; ticks++) {
            turnsRan = true;
        }
        router.publish(events, seats);
        promptsChanged |= prompts.refresh();
    }
}
