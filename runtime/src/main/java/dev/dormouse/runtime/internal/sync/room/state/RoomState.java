package dev.dormouse.runtime.internal.sync.room.state;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.RoomClient.Prompt;
import dev.dormouse.runtime.Story;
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
 * The story and the players around it, with no word of connections. It moves in steps: {@link #begin}, any inputs,
 * {@link #end}. Replaying the steps in which something happened gives the same story, events and choice ids.
 */
public final class RoomState {
    /** A chain of wakes this long is answered within one patch. Stored steps depend on this number. */
    private static final int TICKS_TO_SETTLE = 16;

    /** A crash sets a running timer back by no more than this. */
    private static final long TIME_MARK_MILLIS = 1_000;

    private static final Prompt OVER = new Prompt("", List.of(), true);

    public final Story story;
    public final Seats seats = new Seats();
    final PromptRegistry prompts = new PromptRegistry();
    public final EventLog transcript;
    final RoomQuota ration;

    private final EventRouter narrator;
    private final List<RoomInput> inputs = new ArrayList<>();
    private List<RoomClient.Player> roll = List.of();
    private long lastEventBeforeStep;
    private long lastRecordedMillis;
    private boolean promptsMoved;
    private boolean turnsRan;
    private boolean over;

    /** Once {@code main} has ended, the players whose own flows may still go on. */
    private final Set<String> playingOn = new HashSet<>();

    public RoomState(RunningStory story, boolean hasSecrets, Room.Settings settings, Room.Listener log) {
        this.story = story;
        this.transcript = new EventLog(settings);
        this.ration = new RoomQuota(story, settings);
        this.narrator = new EventRouter(prompts, ration, hasSecrets, log);
        story.setListener(narrator);
    }

    public long nowMillis() {
        return story.now().toMillis();
    }

    public boolean hasStarted() {
        return seats.lastId > 0;
    }

    public List<RoomClient.Player> roll() {
        return roll;
    }

    public Prompt promptOf(Seat seat) {
        Prompt prompt = prompts.of(seat.owner());
        return over && prompt.choices().isEmpty() && !playingOn.contains(seat.name) ? OVER : prompt;
    }

    public void begin(long timeMillis) {
        inputs.clear();
        ration.beginTick();
        lastEventBeforeStep = transcript.last();
        promptsMoved = false;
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
        boolean binding = !inputs.isEmpty() || promptsMoved || transcript.last() != lastEventBeforeStep;
        boolean timeMarkDue = nowMillis() - lastRecordedMillis >= TIME_MARK_MILLIS && story.isWaitingForTime();
        if (!binding && !turnsRan && !timeMarkDue) {
            return Optional.empty();
        }
        review();
        lastRecordedMillis = nowMillis();
        WireWriter out = new WireWriter().varint(lastRecordedMillis);
        return Optional.of(
                new Room.Step(out.list(inputs, input -> input.write(out)).toBytes(), binding));
    }

    public void replay(byte[] step) {
        narrator.withoutLog(() -> ration.waive(() -> repeat(new WireReader(step))));
    }

    private void repeat(WireReader step) {
        begin(step.varint());
        step.list(() -> RoomInput.read(step)).forEach(this::apply);
        step.expectEnd();
        end();
    }

    /** Works out again what follows from the story and the seats. */
    void review() {
        over = story.main().status() == Flow.Status.ENDED || story.stats().flows() == 0;
        playingOn.clear();
        if (over && (prompts.isAnyOpen() || story.isWaitingForTime())) {
            story.flows().forEach(flow -> playingOn.add(flow.player()));
        }
        roll = seats.roll();
        transcript.trim(seats.all);
    }

    private Seat seat(int id) {
        return seats.find(seat -> seat.id == id).orElseThrow(() -> new MalformedException("there is no seat " + id));
    }

    private void join(String key, String name) {
        List<Flow> flows = story.addPlayer(name);
        Seat seat = seats.add(key, name);
        seat.ownsFlows = !flows.isEmpty();
        seat.flow = seat.ownsFlows ? flows.get(0) : story.main();
        seat.connected = true;
        seat.seen = transcript.beforeHistory();
    }

    private void leave(Seat seat) {
        seats.all.remove(seat);
        for (Flow flow : List.copyOf(story.flows())) {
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
                narrator.onPick(target.flow(), seat, target.choice());
            }
        }
        settle();
        seat.lastPick = number;
        seat.lastPickTaken = chosen && narrator.wasPickTaken();
    }

    private void settle() {
        for (int ticks = 0; ticks < TICKS_TO_SETTLE && story.tick(Duration.ZERO, ration) > 0; ticks++) {
            turnsRan = true;
        }
        narrator.publish(transcript, seats);
        promptsMoved |= prompts.refresh();
    }
}
