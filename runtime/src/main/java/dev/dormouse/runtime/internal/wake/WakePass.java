package dev.dormouse.runtime.internal.wake;

import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.Phase;
import dev.dormouse.runtime.internal.flow.TurnOrder;
import dev.dormouse.runtime.internal.host.ExternalBindings;
import dev.dormouse.runtime.internal.host.ListenerDispatcher;
import dev.dormouse.runtime.internal.ledger.Ledger;
import dev.dormouse.runtime.internal.schedule.AnswerQueue;
import dev.dormouse.runtime.internal.schedule.Scheduler;
import dev.dormouse.runtime.internal.vm.ChoiceMenu;
import dev.dormouse.runtime.internal.vm.Reading;
import dev.dormouse.runtime.internal.vm.TracedError;
import dev.dormouse.runtime.internal.watch.ConditionChecker;
import dev.dormouse.runtime.internal.watch.ConditionGroup;
import dev.dormouse.runtime.internal.watch.Counters;
import dev.dormouse.runtime.internal.watch.Timer;
import dev.dormouse.runtime.internal.watch.TimerQueue;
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

/** Drains the ledger, and re-checks the waiting flows that its delta affects: all of them, if a write went unrecorded. */
public final class WakePass {

    private final List<FlowState> changedMenus = new ArrayList<>();

    private final World world;
    private final WorldClock clock;
    private final Ledger ledger;
    private final Counters counters;
    private final ListenerDispatcher listener;
    private final ExternalBindings bindings;
    private final ConditionChecker checker;
    private final WatchIndex index;
    private final TimerQueue timers;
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
            TimerQueue timers,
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
        this.scheduler = scheduler;
        this.answers = answers;
    }

    public void run() {
        enqueueAffected();
        List<Watch> concerned = index.takeQueued();
        for (int i = 0; i < concerned.size(); i++) {
            check(concerned.get(i));
        }
        concerned.clear();
        wakeTimers();
        answers.takeAll();
        announceMenus();
    }

    /** Empties the ledger, for a story in which nothing waits yet. */
    public void discardDelta() {
        ledger.drain(world.stamp());
    }

    private void enqueueAffected() {

        if (ledger.drain(world.stamp()) == Ledger.DeltaStatus.INCOMPLETE) {
            counters.coarsePasses++;
            // The coarse pass.
            index.enqueueAll();
        }
        CellSet delta = ledger.delta();
        for (int i = 0; i < delta.size(); i++) {
            index.enqueueReadersOf(delta.get(i));
        }
        for (int cell : bindings.polledCells()) {
            index.enqueueReadersOf(cell);
        }
    }

    /** A check that fails makes its flows runnable, so that each one faults in its own turn. */
    private void check(Watch watch) {
        FlowState member = watch.first;
        if (member == null) {
            return;
        }
        if (!(watch instanceof ConditionGroup group)) {
            checkChoices(member);
        } else if (group.isOfPolicies()) {
            checkPolicies(group, member);
        } else if (mayWake(member)) {
            for (FlowState flow = member; flow != null; flow = group.first) {
                scheduler.setPhase(flow, Phase.WOKEN, flow.detail);
            }
        }
    }

    private boolean mayWake(FlowState sleeper) {
        try {
            return checker.sleepHolds(sleeper);
        } catch (TracedError raisedAgainInItsTurn) {
            return true;
        }
    }

    private void checkPolicies(ConditionGroup group, FlowState member) {
        Set<Reading> readings = new HashSet<>();
        boolean holds = false;
        boolean failed = false;
        try {
            holds = checker.policyHolds(member, readings);
        } catch (TracedError raisedAgainInItsTurn) {
            failed = true;
        }
        for (FlowState flow = group.first; flow != null; ) {
            FlowState next = flow.next;
            if (failed || Objects.requireNonNull(flow.policy).isDue(holds, readings)) {
                scheduler.setPhase(flow, Phase.POLICY_DUE, null);
            }
            flow = next;
        }
    }

    private void checkChoices(FlowState flow) {
        ChoiceMenu shown = flow.detail(ChoiceMenu.class);
        try {
            ChoiceMenu menu = checker.menu(flow);
            if (menu.dueFallback() == null) {
                flow.detail = menu;
            } else {
                scheduler.setPhase(flow, Phase.FALLBACK_DUE, null);
            }
        } catch (TracedError raisedAgainInItsTurn) {
            scheduler.setPhase(flow, Phase.FALLBACK_DUE, null);
        }
        if (!flow.choices().equals(shown.shown())) {
            changedMenus.add(flow);
        }
    }

    private void wakeTimers() {
        long now = clock.nowMillis();
        for (Timer timer = timers.due(now); timer != null; timer = timers.due(now)) {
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
