package dev.dormouse.stories.wakes.reference;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.program.SleepSite;
import dev.dormouse.runtime.internal.vm.Fiber;
import dev.dormouse.runtime.internal.vm.FlowExtras;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.Interrupt;
import dev.dormouse.runtime.internal.vm.SuspendedWait;
import dev.dormouse.runtime.internal.vm.TracedError;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One flow's interrupts. The machine arms them; when they fire is decided here. */
final class ReferenceInterrupts {
    private final ReferenceFlow flow;
    private final ReferenceStory story;

    /** Those that have fired, and whose condition has not been seen false since. */
    private final Set<Interrupt> spent = new HashSet<>();

    private final Set<Interrupt> due = new HashSet<>();

    ReferenceInterrupts(ReferenceFlow flow) {
        this.flow = flow;
        story = flow.story;
    }

    private boolean holds(Interrupt interrupt) {
        return story.machine.conditionEvaluator().holds(flow, interrupt);
    }

    /** Every pass checks every one. Returns whether one is due. */
    boolean sample() {
        boolean waits = flow.waiting instanceof ReferenceWait.Asleep || flow.waiting instanceof ReferenceWait.Choosing;
        for (Interrupt interrupt : flow.extras.interrupts) {
            boolean fires;
            try {
                if (!holds(interrupt)) {
                    spent.remove(interrupt);
                    continue;
                }
                fires = !spent.contains(interrupt);
            } catch (TracedError raisedAgainInItsTurn) {
                fires = true;
            }
            if (fires && waits && flow.extras.suspended.stream().noneMatch(wait -> wait.knot() == interrupt.knot)) {
                due.add(interrupt);
            }
        }
        return !due.isEmpty();
    }

    void forgetDue() {
        due.clear();
    }

    /** At the flow's turn: loads the knot of the first due interrupt that still holds. Returns false if there is none. */
    boolean fire() {
        List<Interrupt> candidates =
                flow.extras.interrupts.stream().filter(due::contains).toList();
        due.clear();
        for (Interrupt interrupt : candidates) {
            if (holds(interrupt) && !spent.contains(interrupt)) {
                fire(interrupt);
                return true;
            }
        }
        return false;
    }

    private void fire(Interrupt interrupt) {
        story.wakes++;
        story.interruptsFired++;
        if (flow.waiting instanceof ReferenceWait.Choosing choosing && choosing.picked != null) {
            Choice overtaken = choosing.picked;
            flow.runnable = true;
            story.callbacks.tell(listener -> listener.onPickRefused(flow.facade, overtaken));
            story.callbacks.tell(listener -> listener.onChoicesChanged(flow.facade));
        }
        if (interrupt.once) {
            flow.editExtras().disarm(interrupt.knot);
            flow.abandonWaits();
        } else {
            interrupt.baselines =
                    story.machine.conditionEvaluator().baselines(flow, interrupt.temps, interrupt.condition);
            if (holds(interrupt)) {
                spent.add(interrupt);
            }
            suspend(interrupt.knot);
        }
        story.machine.setTimedOut(flow, false);
        Place knot = story.program.place(interrupt.knot);
        flow.enter(knot, story.stack(knot.path(), Frames.ROOT));
    }

    private void suspend(int knot) {
        Fiber state = new Fiber();
        state.copyFrom(flow);
        SuspendedWait wait = flow.waiting instanceof ReferenceWait.Asleep sleep
                ? new SuspendedWait(knot, SuspendedWait.Kind.SLEEP, state, sleep.deadlineMillis())
                : new SuspendedWait(knot, SuspendedWait.Kind.CHOICES, state, FlowExtras.NO_TIME);
        flow.editExtras().takeWaitOf(FlowExtras.NONE);
        flow.extras.suspended = FlowExtras.appended(flow.extras.suspended, wait);
    }

    /** After {@code ->->}. The flow parks even if its wait could end now. */
    void returnToWait() {
        SuspendedWait wait = flow.editExtras().popSuspended();
        Fiber state = wait.state();
        flow.moveTo(state.stack, state.address);
        flow.threads = state.threads;
        flow.lastChoice = state.lastChoice;
        flow.extras.takeWaitOf(state.extras);
        if (wait.kind() == SuspendedWait.Kind.SLEEP) {
            Bytecode bytecode = story.program.bytecode();
            SleepSite site = bytecode.sleeps().get(bytecode.code()[flow.address + 1]);
            flow.await(new ReferenceWait.Asleep(flow, site, wait.deadlineMillis()));
        } else {
            flow.offerChoices();
        }
    }
}
