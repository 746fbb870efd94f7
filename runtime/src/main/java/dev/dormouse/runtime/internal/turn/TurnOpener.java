package dev.dormouse.runtime.internal.turn;

import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.internal.flow.EntryPoints;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.PendingCall;
import dev.dormouse.runtime.internal.flow.Phase;
import dev.dormouse.runtime.internal.flow.PolicyState;
import dev.dormouse.runtime.internal.host.ListenerDispatcher;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.schedule.Scheduler;
import dev.dormouse.runtime.internal.vm.ChoiceMenu;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Externals;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.Reading;
import dev.dormouse.runtime.internal.watch.ConditionChecker;
import dev.dormouse.runtime.internal.watch.Counters;
import dev.dormouse.runtime.internal.watch.Timer;
import dev.dormouse.runtime.internal.world.WorldClock;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Begins a runnable flow's turn: checks again whatever made it runnable, then loads it or sends it back to wait. */
public final class TurnOpener {

    private final Executable program;
    private final Machine machine;
    private final Externals externals;
    private final WorldClock clock;
    private final Counters counters;
    private final EntryPoints entryPoints;
    private final ListenerDispatcher listener;
    private final ConditionChecker checker;
    private final Scheduler scheduler;
    private final InterruptOpener interrupts;

    public TurnOpener(
            Executable program,
            Machine machine,
            Externals externals,
            WorldClock clock,
            Counters counters,
            EntryPoints entryPoints,
            ListenerDispatcher listener,
            ConditionChecker checker,
            Scheduler scheduler,
            InterruptOpener interrupts) {
        this.program = program;
        this.machine = machine;
        this.externals = externals;
        this.clock = clock;
        this.counters = counters;
        this.entryPoints = entryPoints;
        this.listener = listener;
        this.checker = checker;
        this.scheduler = scheduler;
        this.interrupts = interrupts;
    }

    /** Returns true if the flow is now in the machine. If not, it waits again and keeps its turn order. */
    boolean open(FlowState flow) {
        if (!flow.extras.interrupts.isEmpty() && flow.phase.isInterruptible() && interrupts.open(flow)) {
            return true;
        }
        switch (flow.currentPhase()) {
            case STARTING -> {
                machine.load(flow);
                machine.countEnclosingVisits(flow.detail(Place.class));
            }
            case WOKEN -> {
                return wake(flow);
            }
            case POLICY_DUE -> {
                return runPolicy(flow);
            }
            case PICKED -> {
                return pick(flow, flow.detail(GatheredChoice.class));
            }
            case FALLBACK_DUE -> {
                return takeDueChoice(flow);
            }
            case ANSWERED -> {
                PendingCall call = flow.detail(PendingCall.class);
                flow.address -= call.mustAskAgain() ? Opcode.CALL_EXTERNAL.length() : 0;
                machine.load(flow);
                machine.attachOutput(call.unfinished);
                if (!call.mustAskAgain()) {
                    call.pushAnswer(externals, machine.operands());
                }
            }
            default -> machine.load(flow);
        }
        return true;
    }

    private boolean wake(FlowState flow) {
        boolean timeIsUp = flow.detail instanceof Timer timer && timer.deadlineMillis() <= clock.nowMillis();
        if (!timeIsUp && !checker.sleepHolds(flow)) {
            scheduler.sleepAgain(flow, Phase.ASLEEP);
            checker.indexSleeper(flow, false);
            return false;
        }
        // If the condition holds as well, the wait has not timed out.
        machine.setTimedOut(
                flow,
                timeIsUp
                        && program.uses(Opcode.TIMED_OUT)
                        && program.sleepAt(flow.address).condition() != Bytecode.NONE
                        && !checker.sleepHolds(flow));
        counters.wakes++;
        if (listener.wakeObserver != null) {
            listener.wakeObserver.waking(flow);
        }
        flow.address = program.sleepAt(flow.address).resume();
        machine.load(flow);
        return true;
    }

    private boolean runPolicy(FlowState flow) {
        PolicyState policy = Objects.requireNonNull(flow.policy);
        Set<Reading> readings = new HashSet<>();
        boolean holds = checker.policyHolds(flow, readings);
        if (!policy.isDue(holds, readings)) {
            scheduler.sleepAgain(flow, Phase.IDLE);
            return false;
        }
        counters.wakes++;
        policy.woke(holds, readings);
        if (policy.policy.kind() == Policy.Kind.ONCE) {
            flow.policy = null;
        }
        Place knot = program.place(policy.knot);
        flow.moveTo(entryPoints.stack(policy.knot, Frames.ROOT, List.of()), knot.address());
        machine.load(flow);
        machine.countEnclosingVisits(knot);
        return true;
    }

    private boolean pick(FlowState flow, GatheredChoice offer) {
        if (!machine.hasLiveChoices()) {
            machine.setTimedOut(flow, false);
            machine.takeChoice(flow, offer);
            return true;
        }
        ChoiceMenu menu = checker.menu(flow);
        if (menu.shown().contains(offer)) {
            machine.setTimedOut(flow, false);
            machine.takeChoice(flow, offer);
            return true;
        }
        // A refused pick changes nothing, so even a fallback waits for the next pass.
        scheduler.setPhase(flow, Phase.CHOOSING, menu);

        listener.pickRefused(flow, offer);
        listener.choicesChanged(flow);
        return false;
    }

    private boolean takeDueChoice(FlowState flow) {
        ChoiceMenu menu = checker.menu(flow);
        GatheredChoice due = checker.dueChoice(flow, menu, clock.nowMillis());
        if (due != null) {
            counters.wakes += flow.extras.choosesBest ? 1 : 0;
            machine.setTimedOut(flow, due.site().fallback() && !menu.shown().isEmpty());
            if (listener.wakeObserver != null) {
                listener.wakeObserver.choosing(flow, due);
            }
            machine.takeChoice(flow, due);
            return true;
        }
        scheduler.setPhase(flow, Phase.CHOOSING, menu);
        if (!flow.choices().isEmpty()) {
            listener.choicesChanged(flow);
        }
        return false;
    }
}
