package dev.dormouse.runtime.internal.schedule;

import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.internal.flow.FlowRegistry;
import dev.dormouse.runtime.internal.flow.FlowSet;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.Phase;
import dev.dormouse.runtime.internal.flow.StandIn;
import dev.dormouse.runtime.internal.host.ListenerDispatcher;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.FlowExtras;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.StackImage;
import dev.dormouse.runtime.internal.watch.ConditionGroup;
import dev.dormouse.runtime.internal.watch.FlowCounts;
import dev.dormouse.runtime.internal.watch.GroupWake;
import dev.dormouse.runtime.internal.watch.MinHeap;
import dev.dormouse.runtime.internal.watch.Timer;
import dev.dormouse.runtime.internal.watch.Watch;
import dev.dormouse.runtime.internal.watch.WatchRegistry;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves flows between phases, and keeps each in the queue, watch and timer that its phase calls for. */
public final class Scheduler {

    /** The flows that have ended, and whose {@code ON_STOP} function has yet to run. */
    public final Deque<StandIn> stopping = new ArrayDeque<>();

    /** Rises whenever the host may have written a flow's own cells. */
    public long localWrites;

    private int asleep;

    private long nextOrder;

    /** A flow with a lower order belongs to a story that has since been reset or loaded over. */
    private long firstOrder;

    private final Executable program;
    private final Machine machine;
    private final FlowRegistry registry;
    private final ListenerDispatcher listener;
    private final WatchRegistry watches;

    private final MinHeap<Timer> timers;
    private final FlowCounts counts;
    private final RunQueue runQueue;
    private final ResidentFlow resident;

    public Scheduler(
            Executable program,
            Machine machine,
            FlowRegistry registry,
            ListenerDispatcher listener,
            WatchRegistry watches,
            MinHeap<Timer> timers,
            FlowCounts counts,
            RunQueue runQueue,
            ResidentFlow resident) {
        this.program = program;
        this.machine = machine;
        this.registry = registry;
        this.listener = listener;
        this.watches = watches;

        this.timers = timers;
        this.counts = counts;
        this.runQueue = runQueue;
        this.resident = resident;
    }

    /** Sends a flow to the back of the turn order. {@link #setPhase} must follow. */
    public void assignOrder(FlowState flow) {
        unlink(flow);
        flow.order = nextOrder++;
    }

    public int asleep() {
        return asleep - runQueue.countWokenWithGroups();
    }

    public boolean isStale(FlowState flow) {
        return flow.order < firstOrder;
    }

    /** Starts a flow that is named after its place. */
    public FlowState spawn(int place, StackImage stack, String player) {
        return spawn(place, stack, player, 0);
    }

    /** The same, with the number in its name if that has been promised already, or else 0. */
    public FlowState spawn(int place, StackImage stack, String player, int promised) {
        boolean kept = promised > 0 && registry.find(program.flowName(place, promised)) == null;
        int ordinal = kept ? promised : Math.max(registry.lastOrdinal(place), machine.reservedOrdinal(place)) + 1;
        registry.takeOrdinal(place, ordinal);
        FlowState flow = registry.create(null, place, ordinal);
        flow.player = player;
        start(flow, place, stack);
        return flow;
    }

    /** Puts a new flow at a place, and at the back of the turn order. */
    public void start(FlowState flow, int place, StackImage stack) {
        Place target = program.place(place);
        assignOrder(flow);
        setPhase(flow, Phase.STARTING, target);
        flow.moveTo(stack, target.address());
    }

    /** Sends a flow that the host is about to move to the back of the turn order. */
    public void restart(FlowState flow, boolean keepsStack) {
        assignOrder(flow);
        setPhase(flow, Phase.RUNNING, null);
        if (!keepsStack) {
            flow.threads = null;
            flow.abandonWaits();
        } else if (flow.extras.choosesBest || flow.extras.choiceDeadlineMillis != FlowExtras.NO_TIME) {
            flow.editExtras().takeWaitOf(FlowExtras.NONE);
        }
    }

    /** Changes a flow's phase, and keeps its turn order. The flow's position must already fit that phase. */
    public void setPhase(FlowState flow, Phase wanted, @Nullable Object detail) {
        Phase phase = wanted == Phase.CHOOSING && flow.extras.choosesBest ? Phase.DECIDING : wanted;
        runQueue.unblock();
        boolean inBatch = flow.isWokenWithGroup();
        leaveDetail(flow);
        // A turn that is read line by line stays where it is in the queue.
        if (phase != Phase.RUNNING || !flow.phase.isRunnable() || flow.set == null) {
            leave(flow, phase);
            join(flow, phase, detail, inBatch);
        }
        flow.phase = phase;
        flow.detail = detail;
    }

    private void unlink(FlowState flow) {
        FlowSet set = flow.set;
        if (set != null) {
            set.remove(flow);
            if (set.isEmpty() && set instanceof Watch watch) {
                watches.drop(watch);
            }
        }
    }

    private void leave(FlowState flow, Phase next) {
        unlink(flow);
        asleep -= flow.phase.isAsleep() ? 1 : 0;
        if (flow.phase.status.isFinished() != next.status.isFinished()) {
            if (next.status.isFinished()) {
                registry.remove(flow);
            } else {
                registry.add(flow);
            }
            counts.changed(flow);
        }
    }

    private void leaveDetail(FlowState flow) {
        if (flow.detail instanceof Timer timer) {
            timers.remove(timer);
        }
    }

    private void join(FlowState flow, Phase phase, @Nullable Object detail, boolean inBatch) {
        asleep += phase.isAsleep() ? 1 : 0;

        if (phase.isRunnable()) {
            if (inBatch) {
                runQueue.addToBatch(flow);
            } else {
                runQueue.add(flow);
            }
        } else if (phase == Phase.ASLEEP) {
            int condition = program.sleepAt(flow.address).condition();
            if (condition != Bytecode.NONE) {
                join(watches.groupOfSleep(flow, condition), flow);
            }
            if (detail instanceof Timer timer) {
                timers.add(timer);
            }
        } else if (phase == Phase.IDLE) {
            join(watches.groupOfPolicy(flow, Objects.requireNonNull(flow.policy)), flow);
        } else if ((phase == Phase.CHOOSING || phase == Phase.DECIDING) && machine.hasLiveChoices()) {
            watches.join(watches.watchOfChoices(flow), flow);
        }
    }

    private void join(ConditionGroup group, FlowState flow) {
        GroupWake wake = group.wake;
        watches.join(group, flow);
        // It must not count as woken merely because its order lies among those who are.
        if (wake != null && wake.covers(flow)) {
            wakeOneByOne(wake, flow);
        }
    }

    /** Makes all of a group's flows runnable, in a time that does not depend on how many they are. */
    public void wake(ConditionGroup group) {
        if (group.hasSeveral()) {
            runQueue.add(group, nextOrder);
        } else {
            wakeAlone(Objects.requireNonNull(group.first()));
        }
    }

    /** Gives a waiting flow a runnable phase of its own, which takes it out of its group. */
    public void wakeAlone(FlowState flow) {
        setPhase(flow, flow.phase.whenWoken(), flow.detail instanceof Timer ? flow.detail : null);
    }

    @SuppressWarnings("ReferenceEquality")
    private void wakeOneByOne(GroupWake wake, @Nullable FlowState except) {
        for (FlowState flow = wake.firstFrom(wake.key); flow != null; flow = wake.firstFrom(flow.order + 1)) {
            if (flow != except) {
                wakeAlone(flow);
            }
        }
        runQueue.remove(wake);
    }

    public void beginBatch(long nowMillis) {
        runQueue.admitArrivals();
        // If the clock has moved since the pass, some members of a woken group may go on though its condition is false.
        if (timers.peekUpTo(nowMillis) != null) {
            for (GroupWake wake = runQueue.anyGroup(); wake != null; wake = runQueue.anyGroup()) {
                wakeOneByOne(wake, null);
            }
        }
    }

    /** Sends a woken flow back to wait, as its condition is false at its turn. If it was woken with a group, so is theirs. */
    public void sleepAgain(FlowState flow, Phase phase) {
        if (flow.set instanceof ConditionGroup group && group.wake != null) {
            runQueue.block(group.wake);
            watches.ensureWatched(group);
        } else {
            setPhase(flow, phase, flow.detail);
        }
    }

    /** Call this when a flow has run, since it may have armed interrupts or begun to wait. */
    public void endTurn(FlowState flow) {
        watches.refreshInterrupts(flow);
    }

    /** A batch that is cut short by an error may leave groups blocked. */
    public void endBatch() {
        runQueue.unblock();
    }

    /** Indexes a flow and its interrupts again, after the host has changed its flow-local cells. */
    public void reindex(FlowState flow) {
        localWrites++;
        if (flow.set instanceof Watch) {
            setPhase(flow, flow.currentPhase(), flow.detail);
        }
        watches.refreshInterrupts(flow);
    }

    /** Starts to watch the choices that are already on offer, when the host makes choices live. */
    public void watchOpenChoices() {
        for (FlowState flow : registry.all()) {
            if (flow.phase == Phase.CHOOSING) {
                setPhase(flow, Phase.CHOOSING, flow.detail);
            }
        }
    }

    /** For a flow that has nothing left to run: it becomes idle if it has a policy, and otherwise finishes. */
    public void idleOrFinish(FlowState flow) {
        if (flow.policy == null) {
            finish(flow, Phase.DONE);
        } else {
            flow.moveTo(null, 0);
            flow.abandonWaits();
            assignOrder(flow);
            setPhase(flow, Phase.IDLE, null);
        }
    }

    public void finish(FlowState flow, Phase how) {
        finish(flow, how, null);
    }

    /** If the flow has an {@code ON_STOP} function, the listener hears of its end only when that has run. */
    public void finish(FlowState flow, Phase how, @Nullable Fault fault) {
        StandIn standIn = flow.extras.onStop == Bytecode.NONE ? null : new StandIn(flow);
        discard(flow, how);
        if (standIn != null) {
            standIn.abandonWaits();
            standIn.editExtras().interrupts = List.of();
            stopping.add(standIn);
        }
        if (fault != null) {
            listener.faulted(fault);
        }
        if (standIn == null) {
            listener.ended(flow);
        }
    }

    /** Finishes a flow, without calling the listener. */
    public void discard(FlowState flow, Phase how) {
        resident.forget(flow);
        setPhase(flow, how, null);
        flow.moveTo(null, 0);
        flow.policy = null;
        flow.extras = FlowExtras.NONE;
        watches.refreshInterrupts(flow);
    }

    /** Drops every flow, and frees every name. */
    public void clear() {
        for (FlowState flow : registry.all()) {
            discard(flow, Phase.STOPPED);
        }
        registry.forgetOrdinals();
        firstOrder = nextOrder;
        stopping.clear();
    }
}
