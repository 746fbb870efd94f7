package dev.dormouse.runtime.internal.schedule;

import dev.dormouse.runtime.internal.flow.FlowList;
import dev.dormouse.runtime.internal.flow.FlowRegistry;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.PendingCall;
import dev.dormouse.runtime.internal.flow.Phase;
import dev.dormouse.runtime.internal.host.ListenerDispatcher;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.StackImage;
import dev.dormouse.runtime.internal.watch.Timer;
import dev.dormouse.runtime.internal.watch.TimerQueue;
import dev.dormouse.runtime.internal.watch.Watch;
import dev.dormouse.runtime.internal.watch.WatchIndex;
import dev.dormouse.runtime.internal.watch.WatchRegistry;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves flows between phases, and keeps each in the queue, watch and timer that its phase calls for. */
public final class Scheduler {

    public int asleep;

    /** How many flows wait for an asynchronous external, or have yet to take in its answer. */
    public int awaiting;

    private long nextOrder;

    /** A flow with a lower order belongs to a story that has since been reset or loaded over. */
    private long firstOrder;

    private final Executable program;
    private final Machine machine;
    private final FlowRegistry registry;
    private final ListenerDispatcher listener;
    private final WatchRegistry watches;
    private final WatchIndex index;
    private final TimerQueue timers;
    private final RunQueue runQueue;
    private final ResidentFlow resident;

    public Scheduler(
            Executable program,
            Machine machine,
            FlowRegistry registry,
            ListenerDispatcher listener,
            WatchRegistry watches,
            WatchIndex index,
            TimerQueue timers,
            RunQueue runQueue,
            ResidentFlow resident) {
        this.program = program;
        this.machine = machine;
        this.registry = registry;
        this.listener = listener;
        this.watches = watches;
        this.index = index;
        this.timers = timers;
        this.runQueue = runQueue;
        this.resident = resident;
    }

    public void assignOrder(FlowState flow) {
        flow.order = nextOrder++;
    }

    public boolean isStale(FlowState flow) {
        return flow.order < firstOrder;
    }

    /** Starts a flow that is named after its place. */
    public FlowState spawn(int place, StackImage stack, String player) {
        FlowState flow = registry.create(null, place, registry.nextOrdinal(place));
        flow.player = player;
        start(flow, place, stack);
        return flow;
    }

    /** Moves a new or existing flow to a place, and to the back of the turn order. */
    public void start(FlowState flow, int place, StackImage stack) {
        Place target = program.place(place);
        resident.forget(flow);
        assignOrder(flow);
        setPhase(flow, Phase.STARTING, target);
        flow.moveTo(stack, target.address());
    }

    /**
     * Changes a flow's phase, and keeps its turn order. The flow's position must already fit that phase. If it is to
     * wait, its condition must have just been checked, or else {@link #scheduleCheck} must follow.
     */
    public void setPhase(FlowState flow, Phase phase, @Nullable Object detail) {
        // A turn that is read line by line stays where it is in the queue.
        if (phase == Phase.RUNNING && flow.phase.isRunnable()) {
            leaveDetail(flow);
        } else {
            leave(flow, phase);
            join(flow, phase, detail);
        }
        flow.phase = phase;
        flow.detail = detail;
    }

    private void leave(FlowState flow, Phase next) {
        FlowList list = flow.list;
        if (list != null) {
            list.remove(flow);
            if (list.first == null && list instanceof Watch watch) {
                watches.drop(watch);
            }
        }
        leaveDetail(flow);
        asleep -= flow.phase.isAsleep() ? 1 : 0;
        if (flow.phase.status.isFinished() != next.status.isFinished()) {
            if (next.status.isFinished()) {
                registry.remove(flow);
            } else {
                registry.add(flow);
            }
        }
    }

    private void leaveDetail(FlowState flow) {
        if (flow.detail instanceof Timer timer) {
            timers.remove(timer);
        } else if (flow.detail instanceof PendingCall) {
            awaiting--;
        }
    }

    private void join(FlowState flow, Phase phase, @Nullable Object detail) {
        asleep += phase.isAsleep() ? 1 : 0;
        awaiting += detail instanceof PendingCall ? 1 : 0;
        if (phase.isRunnable()) {
            runQueue.add(flow);
        } else if (phase == Phase.ASLEEP) {
            if (flow.sleep().condition() != Bytecode.NONE) {
                watches.watchSleep(flow, flow.sleep().condition());
            }
            if (detail instanceof Timer timer) {
                timers.add(timer);
            }
        } else if (phase == Phase.IDLE) {
            watches.watchPolicy(flow, Objects.requireNonNull(flow.policy));
        } else if (phase == Phase.CHOOSING && machine.hasLiveChoices()) {
            watches.watchChoices(flow);
        }
    }

    /** Makes the next pass check what a flow waits on, whatever the ledger says. */
    public void scheduleCheck(FlowState flow) {
        if (flow.list instanceof Watch watch) {
            index.enqueue(watch);
        }
    }

    /** Indexes a waiting flow again, after the host has changed its flow-local cells. */
    public void reindex(FlowState flow) {
        if (flow.list instanceof Watch) {
            setPhase(flow, flow.phase, flow.detail);
            scheduleCheck(flow);
        }
    }

    /** Starts to watch the choices that are already on offer, when the host makes choices live. */
    public void watchOpenChoices() {
        for (FlowState flow : registry.all()) {
            if (flow.phase == Phase.CHOOSING) {
                setPhase(flow, Phase.CHOOSING, flow.detail);
                scheduleCheck(flow);
            }
        }
    }

    /** For a flow that has nothing left to run: it becomes idle if it has a policy, and otherwise finishes. */
    public void idleOrFinish(FlowState flow) {
        if (flow.policy == null) {
            finish(flow, Phase.DONE);
        } else {
            flow.moveTo(null, 0);
            assignOrder(flow);
            setPhase(flow, Phase.IDLE, null);
            scheduleCheck(flow);
        }
    }

    public void finish(FlowState flow, Phase how) {
        discard(flow, how);
        listener.ended(flow);
    }

    /** Finishes a flow, without calling the listener. */
    public void discard(FlowState flow, Phase how) {
        resident.forget(flow);
        setPhase(flow, how, null);
        flow.moveTo(null, 0);
        flow.policy = null;
    }

    /** Drops every flow, and frees every name. */
    public void clear() {
        for (FlowState flow : registry.all()) {
            discard(flow, Phase.STOPPED);
        }
        Arrays.fill(registry.lastOrdinals, 0);
        firstOrder = nextOrder;
    }
}
