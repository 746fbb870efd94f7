package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.StackImage;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves flows between phases, and keeps each in the queue, watch and timer that its phase calls for. */
final class Scheduler {
    final FlowRegistry registry;
    final RunQueue runQueue = new RunQueue();
    final TimerQueue timers = new TimerQueue();
    final WatchIndex index;

    int asleep;

    /** How many flows wait for an asynchronous external, or have yet to take in its answer. */
    int awaiting;

    private final Engine engine;
    private final WatchRegistry watches;
    private long nextTicket;

    /** A flow with an earlier ticket belongs to a story that has since been reset or loaded over. */
    private long firstTicket;

    Scheduler(Engine engine, Executable program) {
        this.engine = engine;
        registry = new FlowRegistry(program);
        index = new WatchIndex(program.layout().size());
        watches = new WatchRegistry(engine, program, index);
    }

    void drawTicket(FlowState flow) {
        flow.ticket = nextTicket++;
    }

    boolean isStale(FlowState flow) {
        return flow.ticket < firstTicket;
    }

    /** Starts a flow that is named after its place. */
    FlowState spawn(int place, StackImage stack, String player) {
        FlowState flow = new FlowState(engine, null, place, registry.nextOrdinal(place));
        flow.player = player;
        start(flow, place, stack);
        return flow;
    }

    /** Sets a flow, new or not, at a place and at the back of the order. */
    void start(FlowState flow, int place, StackImage stack) {
        Place target = engine.program.place(place);
        drawTicket(flow);
        enter(flow, Phase.STARTING, target);
        flow.moveTo(stack, target.address());
    }

    /**
     * Puts a flow in a phase, and keeps its ticket. It must stand where that phase needs it, and a condition that it is
     * to wait on must have been checked just now, or else {@link #checkAfresh} must follow.
     */
    void enter(FlowState flow, Phase phase, @Nullable Object detail) {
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
        } else if (phase == Phase.CHOOSING && engine.machine.hasLiveChoices()) {
            watches.watchChoices(flow);
        }
    }

    /** Has the next pass check what a flow waits on, whatever the ledger says. */
    void checkAfresh(FlowState flow) {
        if (flow.list instanceof Watch watch) {
            index.list(watch);
        }
    }

    /** Files a waiting flow again, after its policy or its own cells have changed under it. */
    void refile(FlowState flow) {
        if (flow.list instanceof Watch) {
            enter(flow, flow.phase, flow.detail);
            checkAfresh(flow);
        }
    }

    /** For the moment when choices become live. */
    void watchOpenChoices() {
        for (FlowState flow : registry.all()) {
            if (flow.phase == Phase.CHOOSING) {
                enter(flow, Phase.CHOOSING, flow.detail);
                checkAfresh(flow);
            }
        }
    }

    /** Leaves a flow with nothing to do: idle if it has a policy, and otherwise done. */
    void rest(FlowState flow) {
        if (flow.policy == null) {
            finish(flow, Phase.DONE);
        } else {
            flow.moveTo(null, 0);
            drawTicket(flow);
            enter(flow, Phase.IDLE, null);
            checkAfresh(flow);
        }
    }

    void finish(FlowState flow, Phase how) {
        discard(flow, how);
        engine.events.ended(flow);
    }

    /** Finishes a flow, and tells nobody. */
    void discard(FlowState flow, Phase how) {
        engine.turns.forget(flow);
        enter(flow, how, null);
        flow.moveTo(null, 0);
        flow.policy = null;
    }

    /** Drops every flow, and frees every name. */
    void clear() {
        for (FlowState flow : registry.all()) {
            discard(flow, Phase.STOPPED);
        }
        Arrays.fill(registry.lastOrdinals, 0);
        firstTicket = nextTicket;
    }
}
