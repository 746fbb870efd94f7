package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.internal.ledger.Ledger;
import dev.dormouse.runtime.internal.vm.ChoiceMenu;
import dev.dormouse.runtime.internal.vm.Reading;
import dev.dormouse.runtime.internal.vm.TracedError;
import dev.dormouse.runtime.internal.world.CellSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Drains the ledger, and re-checks the waiting flows that it concerns: all of them, if it has no complete account. */
final class WakePass {
    final Queue<PendingCall> answered = new ConcurrentLinkedQueue<>();

    private final Engine engine;
    private final Scheduler scheduler;
    private final Ledger ledger;
    private final List<FlowState> changedMenus = new ArrayList<>();

    WakePass(Engine engine, Scheduler scheduler, Ledger ledger) {
        this.engine = engine;
        this.scheduler = scheduler;
        this.ledger = ledger;
    }

    void run() {
        listConcerned();
        List<Watch> concerned = scheduler.index.takeListed();
        for (int i = 0; i < concerned.size(); i++) {
            check(concerned.get(i));
        }
        concerned.clear();
        wakeTimers();
        takeAnswers();
        announceMenus();
    }

    /** Starts the account afresh, for a story in which nothing waits yet. */
    void forgetAccount() {
        ledger.drain(engine.world.stamp());
    }

    private void listConcerned() {
        WatchIndex index = scheduler.index;
        if (ledger.drain(engine.world.stamp()) == Ledger.DeltaStatus.INCOMPLETE) {
            engine.tally.coarsePasses++;
            index.listAll();
        }
        CellSet delta = ledger.delta();
        for (int i = 0; i < delta.size(); i++) {
            index.listWatchesOf(delta.get(i));
        }
        for (int cell : engine.bindings.polledCells()) {
            index.listWatchesOf(cell);
        }
    }

    /** A check that goes wrong makes its flows runnable, so that each meets the fault at its own place in the batch. */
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
                scheduler.enter(flow, Phase.WOKEN, flow.detail);
            }
        }
    }

    private boolean mayWake(FlowState sleeper) {
        try {
            return engine.checks.sleepHolds(sleeper);
        } catch (TracedError metAgainInItsTurn) {
            return true;
        }
    }

    private void checkPolicies(ConditionGroup group, FlowState member) {
        Set<Reading> readings = new HashSet<>();
        boolean holds = false;
        boolean failed = false;
        try {
            holds = engine.checks.policyHolds(member, readings);
        } catch (TracedError metAgainInItsTurn) {
            failed = true;
        }
        for (FlowState flow = group.first; flow != null; ) {
            FlowState next = flow.next;
            if (failed || Objects.requireNonNull(flow.policy).isDue(holds, readings)) {
                scheduler.enter(flow, Phase.POLICY_DUE, null);
            }
            flow = next;
        }
    }

    private void checkChoices(FlowState flow) {
        ChoiceMenu shown = flow.detail(ChoiceMenu.class);
        try {
            ChoiceMenu menu = engine.checks.menu(flow);
            if (menu.dueFallback() == null) {
                flow.detail = menu;
            } else {
                scheduler.enter(flow, Phase.FALLBACK_DUE, null);
            }
        } catch (TracedError metAgainInItsTurn) {
            scheduler.enter(flow, Phase.FALLBACK_DUE, null);
        }
        if (!flow.choices().equals(shown.shown())) {
            changedMenus.add(flow);
        }
    }

    private void wakeTimers() {
        long now = engine.nowMillis();
        for (Timer timer = scheduler.timers.due(now); timer != null; timer = scheduler.timers.due(now)) {
            scheduler.enter(timer.flow, Phase.WOKEN, timer);
        }
    }

    @SuppressWarnings("ReferenceEquality") // The flow may have moved on to another call.
    private void takeAnswers() {
        for (PendingCall call = answered.poll(); call != null; call = answered.poll()) {
            if (call.flow.detail == call && call.flow.phase == Phase.AWAITING) {
                scheduler.enter(call.flow, Phase.ANSWERED, call);
            }
        }
    }

    /** For a flow that is asked for lines. The others' answers wait for a pass. */
    void takeAnswerOf(FlowState flow) {
        PendingCall call = flow.detail(PendingCall.class);
        if (call.isAnswered()) {
            answered.remove(call);
            scheduler.enter(flow, Phase.ANSWERED, call);
        }
    }

    /** In the order of the flows, so that it does not show which way they were found. */
    private void announceMenus() {
        if (!changedMenus.isEmpty()) {
            changedMenus.sort(TurnOrder.INSTANCE);
            for (FlowState flow : changedMenus) {
                engine.events.choicesChanged(flow);
            }
            changedMenus.clear();
        }
    }
}
