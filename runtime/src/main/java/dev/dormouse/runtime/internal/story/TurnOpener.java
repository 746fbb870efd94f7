package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.vm.ChoiceMenu;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.Reading;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Begins a runnable flow's turn: checks again whatever made it runnable, then loads it or sends it back to wait. */
final class TurnOpener {
    private final Engine engine;
    private final Scheduler scheduler;
    private final Machine machine;

    TurnOpener(Engine engine, Scheduler scheduler, Machine machine) {
        this.engine = engine;
        this.scheduler = scheduler;
        this.machine = machine;
    }

    /** Says whether the flow is now in the machine. If not, it waits again and has kept its ticket. */
    boolean open(FlowState flow) {
        switch (flow.phase) {
            case STARTING -> {
                machine.load(flow);
                machine.countEnclosingVisits(flow.detail(Place.class));
            }
            case WOKEN -> {
                return wake(flow);
            }
            case POLICY_DUE -> {
                return summon(flow);
            }
            case PICKED -> {
                return pick(flow, flow.detail(GatheredChoice.class));
            }
            case FALLBACK_DUE -> {
                return fallBack(flow);
            }
            case ANSWERED -> {
                PendingCall call = flow.detail(PendingCall.class);
                machine.load(flow);
                machine.attachOutput(call.unfinished);
                call.pushAnswer(engine.externals, machine.operands());
            }
            default -> machine.load(flow);
        }
        return true;
    }

    private boolean wake(FlowState flow) {
        boolean timeIsUp = flow.detail instanceof Timer timer && timer.deadlineMillis <= engine.nowMillis();
        if (!timeIsUp && !engine.checks.sleepHolds(flow)) {
            scheduler.enter(flow, Phase.ASLEEP, flow.detail);
            return false;
        }
        engine.tally.wakes++;
        flow.address = flow.sleep().resume();
        machine.load(flow);
        return true;
    }

    private boolean summon(FlowState flow) {
        PolicyState policy = Objects.requireNonNull(flow.policy);
        Set<Reading> readings = new HashSet<>();
        boolean holds = engine.checks.policyHolds(flow, readings);
        if (!policy.isDue(holds, readings)) {
            scheduler.enter(flow, Phase.IDLE, null);
            return false;
        }
        engine.tally.wakes++;
        policy.woke(holds, readings);
        if (policy.policy.kind() == Policy.Kind.ONCE) {
            flow.policy = null;
        }
        Place knot = engine.program.place(policy.knot);
        flow.moveTo(engine.entrances.stack(policy.knot, Frames.ROOT, List.of()), knot.address());
        machine.load(flow);
        machine.countEnclosingVisits(knot);
        return true;
    }

    private boolean pick(FlowState flow, GatheredChoice offer) {
        if (!machine.hasLiveChoices()) {
            machine.takeChoice(flow, offer);
            return true;
        }
        ChoiceMenu menu = engine.checks.menu(flow);
        if (menu.shown().contains(offer)) {
            machine.takeChoice(flow, offer);
            return true;
        }
        // A refused pick changes nothing, so even a fallback waits for the next pass.
        scheduler.enter(flow, Phase.CHOOSING, menu);
        scheduler.checkAfresh(flow);
        engine.events.pickRefused(flow, offer);
        engine.events.choicesChanged(flow);
        return false;
    }

    private boolean fallBack(FlowState flow) {
        ChoiceMenu menu = engine.checks.menu(flow);
        GatheredChoice fallback = menu.dueFallback();
        if (fallback != null) {
            machine.takeChoice(flow, fallback);
            return true;
        }
        scheduler.enter(flow, Phase.CHOOSING, menu);
        if (!menu.shown().isEmpty()) {
            engine.events.choicesChanged(flow);
        }
        return false;
    }
}
