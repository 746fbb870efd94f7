package dev.dormouse.runtime.internal.wake;

import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.internal.flow.FlowRegistry;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.Phase;
import dev.dormouse.runtime.internal.flow.PolicyState;
import dev.dormouse.runtime.internal.flow.TurnOrder;
import dev.dormouse.runtime.internal.host.ExternalBindings;
import dev.dormouse.runtime.internal.host.ListenerDispatcher;
import dev.dormouse.runtime.internal.ledger.Ledger;
import dev.dormouse.runtime.internal.schedule.AnswerQueue;
import dev.dormouse.runtime.internal.schedule.Scheduler;
import dev.dormouse.runtime.internal.vm.ChoiceMenu;
import dev.dormouse.runtime.internal.vm.Interrupt;
import dev.dormouse.runtime.internal.vm.Reading;
import dev.dormouse.runtime.internal.vm.TracedError;
import dev.dormouse.runtime.internal.watch.ConditionChecker;
import dev.dormouse.runtime.internal.watch.ConditionGroup;
import dev.dormouse.runtime.internal.watch.Counters;
import dev.dormouse.runtime.internal.watch.InterruptWatch;
import dev.dormouse.runtime.internal.watch.MinHeap;
import dev.dormouse.runtime.internal.watch.Timer;
import dev.dormouse.runtime.internal.watch.Watch;
import dev.dormouse.runtime.internal.watch.WatchIndex;
import dev.dormouse.runtime.internal.world.CellSet;
import dev.dormouse.runtime.internal.world.World;
import dev.dormouse.runtime.internal.world.WorldClock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Drains the ledger, and re-checks the waiting flows whose triggers are met: those on the cells in its delta, or on
 * every cell if a write went unrecorded.
 */
public final class WakePass {

    private final List<FlowState> changedMenus = new ArrayList<>();

    /** Stays set if a pass is cut short, which host code cannot do but running out of memory can. */
    private boolean unfinished;

    private final World world;
    private final WorldClock clock;
    private final Ledger ledger;
    private final Counters counters;
    private final ListenerDispatcher listener;
    private final ExternalBindings bindings;
    private final ConditionChecker checker;
    private final WatchIndex index;
    private final MinHeap<Timer> timers;
    private final FlowRegistry registry;
    private final Scheduler scheduler;
    private final AnswerQueue answers;

    public WakePass(
            World world,
            WorldClock clock,
            Ledger ledger,
            Counters counters,
            ListenerDispatcher listener,
            ExternalBindings bindings,
            ConditionChecker checker,
            WatchIndex index,
            MinHeap<Timer> timers,
            FlowRegistry registry,
            Scheduler scheduler,
            AnswerQueue answers) {
        this.world = world;
        this.clock = clock;
        this.ledger = ledger;
        this.counters = counters;
        this.listener = listener;
        this.bindings = bindings;
        this.checker = checker;
        this.index = index;
        this.timers = timers;
        this.registry = registry;
        this.scheduler = scheduler;
        this.answers = answers;
    }

    public void run() {
        if (unfinished) {
            enqueueEveryone();
        }
        unfinished = true;
        enqueueAffected();
        List<Watch> queue = index.takeQueue();
        // Interrupts first, so that choices which one withdraws are not brought up to date as well.
        for (int i = 0; i < queue.size(); i++) {
            if (queue.get(i) instanceof InterruptWatch watch && index.isQueued(watch)) {
                checkInterrupt(watch);
            }
        }
        for (int i = 0; i < queue.size(); i++) {
            if (index.isQueued(queue.get(i))) {
                check(queue.get(i));
            }
        }
        queue.clear();
        wakeTimers();
        answers.takeAll();
        unfinished = false;
        announceMenus();
    }

    /** Makes the next pass check every waiting flow, whatever its triggers say. */
    public void checkEveryoneNext() {
        unfinished = true;
    }

    private void enqueueEveryone() {
        for (FlowState flow : registry.all()) {
            if (flow.set instanceof Watch watch) {
                index.remove(watch);
                index.enqueue(watch);
            }
            scheduler.endTurn(flow);
        }
    }

    /** Empties the ledger, for a story in which nothing waits yet. */
    public void discardDelta() {
        ledger.drain(world.stamp());
    }

    private void enqueueAffected() {

        boolean coarse = ledger.drain(world.stamp()) == Ledger.DeltaStatus.INCOMPLETE;
        if (listener.wakeObserver != null) {
            listener.wakeObserver.passing(coarse ? null : ledger.delta());
        }
        if (coarse) {
            counters.coarsePasses++;
            // The coarse pass.
            index.consultAll();
        }
        CellSet delta = ledger.delta();
        for (int i = 0; i < delta.size(); i++) {
            index.consult(delta.get(i));
        }
        for (int cell : bindings.polledCells()) {
            index.consult(cell);
        }
    }

    /** A check that fails makes its flows runnable, so that each one faults in its own turn. */
    private void check(Watch watch) {
        index.remove(watch);
        FlowState member = Objects.requireNonNull(watch.first());
        if (!(watch instanceof ConditionGroup group)) {
            checkChoices(member);
            return;
        }
        try {
            if (group.isOfPolicies()) {
                checkPolicies(group, member);
            } else if (checker.trace().sleepHolds(member)) {
                scheduler.wake(group);
            } else {
                checker.index(group, false);
            }
        } catch (TracedError raisedAgainInItsTurn) {
            wakeEach(group);
        }
    }

    private void wakeEach(ConditionGroup group) {
        for (FlowState flow = group.first(); flow != null; flow = group.first()) {
            scheduler.wakeAlone(flow);
        }
    }

    private void checkPolicies(ConditionGroup group, FlowState member) {
        PolicyState policy = Objects.requireNonNull(member.policy);
        Set<Reading> readings = new HashSet<>();
        boolean holds = checker.trace().policyHolds(member, readings);
        if (policy.lastReadings == null) {
            if (policy.isDue(holds, readings)) {
                scheduler.wake(group);
            } else {
                checker.index(group, false);
            }
        } else if (!holds) {
            forgetReadings(group);
        } else if (policy.isDue(true, readings)) {
            // One by one, since each forgets its readings if the condition is false at its turn.
            wakeEach(group);
        } else {
            checker.index(group, true);
        }
    }

    /** Moves a group of persistent policies whose condition was found false to the group of those with no memory. */
    private void forgetReadings(ConditionGroup group) {
        FlowState member = Objects.requireNonNull(group.first());
        for (FlowState flow = member; flow != null; flow = group.first()) {
            Objects.requireNonNull(flow.policy).lastReadings = null;
            scheduler.setPhase(flow, flow.currentPhase(), flow.detail);
        }
        // If that group is still to be checked in this pass, it would get the same result.
        checker.index((Watch) Objects.requireNonNull(member.set), false);
    }

    private void checkChoices(FlowState flow) {
        List<Choice> shown = flow.choices();
        long now = clock.nowMillis();
        try {
            ChoiceMenu menu = checker.trace().menu(flow);
            if (checker.dueChoice(flow, menu, now) != null) {
                scheduler.wakeAlone(flow);
            } else {
                flow.detail = menu;
                // Choices that outlast their deadline no longer wait for time.
                if (flow.extras.isPastChoiceDeadline(now)) {
                    scheduler.setPhase(flow, flow.phase, menu);
                }
                checker.indexChoices(flow, now);
            }
        } catch (TracedError raisedAgainInItsTurn) {
            scheduler.wakeAlone(flow);
        }
        if (!flow.choices().equals(shown)) {
            changedMenus.add(flow);
            if (listener.wakeObserver != null) {
                listener.wakeObserver.withdrawing(flow, shown, null);
            }
        }
    }

    /** An interrupt that cannot fire now is only sampled. It is checked afresh when its flow has run. */
    private void checkInterrupt(InterruptWatch watch) {
        FlowState flow = watch.flow;
        Interrupt interrupt = watch.interrupt;
        boolean due;
        try {
            boolean holds = checker.trace().interruptHolds(flow, interrupt);
            if (!holds && !interrupt.ready) {
                interrupt.ready = true;
                counters.interruptsReadied++;
            }
            due = holds && interrupt.ready;
        } catch (TracedError raisedAgainInItsTurn) {
            due = true;
        }
        checker.index(watch, false);
        if (due && flow.phase.isInterruptible() && !flow.extras.isInside(interrupt)) {
            interrupt.due = true;
            if (!flow.choices().isEmpty()) {
                changedMenus.add(flow);
                if (listener.wakeObserver != null) {
                    listener.wakeObserver.withdrawing(flow, flow.choices(), interrupt);
                }
            }
            if (!flow.phase.isRunnable()) {
                scheduler.wakeAlone(flow);
            }
        }
    }

    private void wakeTimers() {
        long now = clock.nowMillis();
        for (Timer timer = timers.peekUpTo(now); timer != null; timer = timers.peekUpTo(now)) {
            scheduler.setPhase(timer.flow, Phase.WOKEN, timer);
        }
    }

    /** In turn order, so that the events are the same after a precise pass and a coarse one. */
    private void announceMenus() {
        if (!changedMenus.isEmpty()) {
            changedMenus.sort(TurnOrder.INSTANCE);
            for (FlowState flow : changedMenus) {
                listener.choicesChanged(flow);
            }
            changedMenus.clear();
        }
    }
}
