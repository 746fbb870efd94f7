package dev.dormouse.runtime.internal.sync.room.state;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Line;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.RoomEvent;
import dev.dormouse.runtime.StoryListener;
import dev.dormouse.runtime.internal.host.Audience;
import dev.dormouse.runtime.internal.language.Language;
import dev.dormouse.runtime.internal.turn.FlowLine;
import dev.dormouse.runtime.internal.vm.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns what the story does into events, each for the players who may know of it. */
final class EventRouter implements StoryListener {
    /** An event whose audience is still named by player. */
    private static final class PendingEvent {
        final String owner;
        final RoomEvent event;
        final @Nullable Wording wording;
        Function<Seats, Recipients> recipients;

        PendingEvent(Flow flow, RoomEvent event, @Nullable Wording wording, Function<Seats, Recipients> recipients) {
            this.owner = flow.player();
            this.event = event;
            this.wording = wording;
            this.recipients = recipients;
        }
    }

    private final RoomQuota quota;
    private final PromptRegistry prompts;
    private final boolean hasSecrets;
    private final boolean hasPlayerKnots;
    private final List<PendingEvent> pending = new ArrayList<>();

    /** Each waits for its flow's end, which an {@code ON_STOP} function delays. */
    private final List<Fault> faults = new ArrayList<>();

    private Room.Listener log;
    private @Nullable PendingEvent pick;

    EventRouter(
            PromptRegistry prompts, RoomQuota quota, boolean hasSecrets, boolean hasPlayerKnots, Room.Listener log) {
        this.quota = quota;
        this.prompts = prompts;
        this.hasSecrets = hasSecrets;
        this.hasPlayerKnots = hasPlayerKnots;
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
        Wording wording = ((Wording.Holder) choice).wording();
        RoomEvent event = new RoomEvent.Picked(flow.name(), seat.name, wording.in(Language.SOURCE));
        pick = new PendingEvent(flow, event, wording, seats -> ownerOrEveryone(flow, seats));
        pending.add(pick);
    }

    boolean wasPickTaken() {
        return pick != null;
    }

    /** Moves the pending events into the event log. One that nobody may know of is not kept. */
    void publish(EventLog events, Seats seats) {
        for (PendingEvent each : pending) {
            Recipients recipients = each.recipients.apply(seats);
            if (!recipients.isEmpty()) {
                events.add(recipients, each.event, each.wording);
            }
            if (!each.owner.isEmpty()) {
                seats.find(seat -> seat.name.equals(each.owner)).ifPresent(seat -> seat.notice(each.event));
            }
        }
        pending.clear();
    }

    private static Recipients ownerOrEveryone(Flow flow, Seats seats) {
        return flow.player().isEmpty()
                ? Recipients.EVERYONE
                : Recipients.only(seats, seat -> seat.name.equals(flow.player()));
    }

    /** In a story with no player knot, all seats are its one reader. */
    private Recipients hearers(Audience audience, Seats seats) {
        if (!hasPlayerKnots && audience.includes("")) {
            return Recipients.EVERYONE;
        }
        return hasPlayerKnots && audience.everyone()
                ? Recipients.allBut(seats, seat -> !audience.includes(seat.name))
                : Recipients.only(seats, seat -> audience.includes(seat.name) && !"".equals(audience.except()));
    }

    @Override
    public void onLine(Line line) {
        Wording wording = ((Wording.Holder) line).wording();
        String text = wording.in(Language.SOURCE);
        if (text.isEmpty() && line.tags().isEmpty()) {
            return;
        }
        Flow flow = line.flow();
        Audience audience = ((FlowLine) line).audience();
        quota.countLine(text, line.tags());
        pending.add(new PendingEvent(
                flow, new RoomEvent.Said(flow.name(), text, line.tags()), wording, seats -> hearers(audience, seats)));
        // A line may repeat its choice, so then only those who were offered the choice learn of the pick.
        boolean heardByAll = hasPlayerKnots ? audience.everyone() && audience.except() == null : audience.includes("");
        if (!heardByAll && pick != null && pick.event.flow().equals(flow.name())) {
            pick.recipients =
                    seats -> Recipients.only(seats, seat -> seat.owner().equals(flow.player()));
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
        faults.add(fault);
        quota.countFault(fault);
        log.onFault(fault);
    }

    @Override
    public void onEnd(Flow flow) {
        for (Fault fault : faults) {
            if (fault.flow().equals(flow.name())) {
                String message = hasSecrets ? "the story went wrong here; the server's log says how" : fault.message();
                tellOwner(flow, new RoomEvent.Faulted(flow.name(), fault.code(), message, fault.location()));
            }
        }
        faults.removeIf(fault -> fault.flow().equals(flow.name()));
        tellOwner(flow, new RoomEvent.Ended(flow.name()));
        prompts.remove(flow);
    }

    private void tellOwner(Flow flow, RoomEvent event) {
        pending.add(new PendingEvent(flow, event, null, seats -> ownerOrEveryone(flow, seats)));
    }

    @Override
    public void onWarning(Fault warning) {
        log.onWarning(warning.message() + " at " + warning.location());
    }
}
