package dev.dormouse.runtime.internal.turn;

import dev.dormouse.runtime.internal.flow.EntryPoints;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.Phase;
import dev.dormouse.runtime.internal.host.ListenerDispatcher;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.FlowExtras;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.vm.Interrupt;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.SuspendedWait;
import dev.dormouse.runtime.internal.watch.ConditionChecker;
import dev.dormouse.runtime.internal.watch.Counters;
import dev.dormouse.runtime.internal.watch.Timer;
import java.util.List;

/** Begins a flow's turn in the knot of an interrupt, if one is due and its condition still holds. */
public final class InterruptOpener {
    private final Executable program;
    private final Machine machine;
    private final Counters counters;
    private final EntryPoints entryPoints;
    private final ListenerDispatcher listener;
    private final ConditionChecker checker;

    public InterruptOpener(
            Executable program,
            Machine machine,
            Counters counters,
            EntryPoints entryPoints,
            ListenerDispatcher listener,
            ConditionChecker checker) {
        this.program = program;
        this.machine = machine;
        this.counters = counters;
        this.entryPoints = entryPoints;
        this.listener = listener;
        this.checker = checker;
    }

    /** Returns true if the flow is now in the machine. */
    boolean open(FlowState flow) {
        Interrupt firing = null;
        for (Interrupt interrupt : flow.extras.interrupts) {
            if (interrupt.due) {
                interrupt.due = false;
                if (firing == null && checker.interruptHolds(flow, interrupt) && interrupt.ready) {
                    firing = interrupt;
                }
            }
        }
        if (firing != null) {
            fire(flow, firing);
        }
        return firing != null;
    }

    private void fire(FlowState flow, Interrupt interrupt) {
        counters.wakes++;
        if (listener.wakeObserver != null) {
            listener.wakeObserver.interrupting(flow, interrupt);
        }
        if (interrupt.once) {
            flow.editExtras().disarm(interrupt.knot);
            flow.abandonWaits();
        } else {
            rearm(flow, interrupt);
            suspendWait(flow, interrupt.knot);
        }
        machine.setTimedOut(flow, false);
        if (flow.phase == Phase.PICKED) {
            listener.pickRefused(flow, flow.detail(GatheredChoice.class));
            listener.choicesChanged(flow);
        }
        Place knot = program.place(interrupt.knot);
        flow.moveTo(entryPoints.stack(interrupt.knot, Frames.ROOT, List.of()), knot.address());
        machine.load(flow);
        machine.countEnclosingVisits(knot);
    }

    /** With new baselines the condition may be false again at once. */
    private void rearm(FlowState flow, Interrupt interrupt) {
        interrupt.baselines = machine.conditionEvaluator().baselines(flow, interrupt.temps, interrupt.condition);
        interrupt.ready = interrupt.baselines.size() > 0 && !checker.interruptHolds(flow, interrupt);
    }

    private static void suspendWait(FlowState flow, int knot) {
        Fiber state = new Fiber();
        state.moveTo(flow.stack, flow.address);
        state.threads = flow.threads;
        state.lastChoice = flow.lastChoice;
        state.editExtras().takeWaitOf(flow.extras);
        SuspendedWait wait = new SuspendedWait(
                knot,
                flow.currentPhase() == Phase.WOKEN ? SuspendedWait.Kind.SLEEP : SuspendedWait.Kind.CHOICES,
                state,
                flow.detail instanceof Timer timer ? timer.deadlineMillis() : FlowExtras.NO_TIME);
        FlowExtras extras = flow.editExtras();
        extras.takeWaitOf(FlowExtras.NONE);
        extras.suspended = FlowExtras.appended(extras.suspended, wait);
    }
}
