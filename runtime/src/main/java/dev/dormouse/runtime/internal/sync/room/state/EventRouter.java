package dev.dormouse.runtime.internal.sync.room.state;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.RoomEvent;
import dev.dormouse.runtime.StoryListener;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns what the story does into events, each for the owner of its flow or, if there is none, for everyone. */
final class EventRouter implements StoryListener {
    private record PendingEvent(String owner, RoomEvent event) {}

    private final RoomQuota quota;
    private final PromptRegistry prompts;
    private final boolean hasSecrets;
    private final List<PendingEvent> pending = new ArrayList<>();
    private Room.Listener log;
    private @Nullable Fault fault;
    private @Nullable PendingEvent pick;

    EventRouter(PromptRegistry prompts, RoomQuota quota, boolean hasSecrets, Room.Listener log) {
        this.quota = quota;
        this.prompts = prompts;
        this.hasSecrets = hasSecrets;
        this.log = log;
    }

    /** Runs something whose faults and warnings were logged when it first happened. */
    void withoutLog(Runnable replay) {
        Room.Listener kept = log;
        log = new Room.Listener() {};
        replay.run();
        log = kept;
    }

    /** Queues a pick's event before the lines that it causes. It is withdrawn if the story later refuses the pick. */
    void onPick(Flow flow, Seat seat, Choice choice) {
        pick = new PendingEvent(flow.player(), new RoomEvent.Picked(flow.name(), seat.name, choice.text()));
        pending.add(pick);
    }

    boolean wasPickTaken() {
        return pick != null;
    }

    /** Moves the pending events into the event log. */
    void publish(EventLog events, Seats seats) {
        for (PendingEvent each : pending) {
            if (each.owner.isEmpty()) {
                events.add(EventLog.EVERYONE, each.event);
            } else {
                seats.find(seat -> seat.name.equals(each.owner)).ifPresent(seat -> {
                    events.add(seat.id, each.event);
                    seat.notice(each.event);
                });
            }
        }
        pending.clear();
    }

    @Override
    public void onLine(Line line) {
        if (!line.text().isEmpty() || !line.tags().isEmpty()) {
            Flow flow = line.flow();
            quota.countLine(line.text(), line.tags());
            pending.add(new PendingEvent(flow.player(), new RoomEvent.Said(flow.name(), line.text(), line.tags())));
        }
    }

    @Override
    public void onChoices(Flow flow) {
        prompts.offered(flow);
    }

    @Override
    public void onChoicesChanged(Flow flow) {
        prompts.changed(flow);
    }

    @Override
    public void onPickRefused(Flow flow, Choice choice) {
        pending.remove(pick);
        pick = null;
        prompts.offered(flow);
    }

    @Override
    public void onFault(Fault fault) {
        this.fault = fault;
        quota.countFault(fault);
        log.onFault(fault);
    }

    @Override
    public void onEnd(Flow flow) {
        if (fault != null) {
            String message = hasSecrets ? "the story went wrong here; the server's log says how" : fault.message();
            pending.add(new PendingEvent(
                    flow.player(), new RoomEvent.Faulted(flow.name(), fault.code(), message, fault.location())));
            fault = null;
        }
        pending.add(new PendingEvent(flow.player(), new RoomEvent.Ended(flow.name())));
        prompts.remove(flow);
    }

    @Override
    public void onWarning(Fault warning) {
        log.onWarning(warning.message() + " at " + warning.location());
    }
}
