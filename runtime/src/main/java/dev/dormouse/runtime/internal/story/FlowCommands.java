package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.flow.EntryPoints;
import dev.dormouse.runtime.internal.flow.FlowRegistry;
import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.Phase;
import dev.dormouse.runtime.internal.flow.PolicyState;
import dev.dormouse.runtime.internal.host.ListenerDispatcher;
import dev.dormouse.runtime.internal.host.Readers;
import dev.dormouse.runtime.internal.host.ReentrancyGuard;
import dev.dormouse.runtime.internal.ledger.WriteRecorder;
import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import dev.dormouse.runtime.internal.schedule.ResidentFlow;
import dev.dormouse.runtime.internal.schedule.Scheduler;
import dev.dormouse.runtime.internal.turn.StopHandlers;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.StackImage;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the host can do to a flow: start it, pick for it, move it, give it a policy, stop it. */
final class FlowCommands {

    private final Executable program;
    private final Machine machine;
    private final WriteRecorder recorder;
    private final ReentrancyGuard guard;
    private final ListenerDispatcher listener;
    private final FlowRegistry registry;
    private final EntryPoints entryPoints;
    private final Scheduler scheduler;
    private final StopHandlers stopHandlers;
    private final Readers readers;
    private final ResidentFlow resident;

    FlowCommands(
            Executable program,
            Machine machine,
            WriteRecorder recorder,
            ReentrancyGuard guard,
            ListenerDispatcher listener,
            FlowRegistry registry,
            EntryPoints entryPoints,
            Scheduler scheduler,
            StopHandlers stopHandlers,
            Readers readers,
            ResidentFlow resident) {
        this.program = program;
        this.machine = machine;
        this.recorder = recorder;
        this.guard = guard;
        this.listener = listener;
        this.registry = registry;
        this.entryPoints = entryPoints;
        this.scheduler = scheduler;
        this.stopHandlers = stopHandlers;
        this.readers = readers;
        this.resident = resident;
    }

    /** With a null name, the flow is named after its place. */
    FlowState spawn(@Nullable String name, String path, Value[] arguments) {
        guard.checkMayWrite("spawn a flow");
        if (name != null && (name.isEmpty() || name.contains("#"))) {
            throw new IllegalArgumentException("`" + name + "` cannot name a flow: a name is not empty and has no #");
        }
        if (name != null && (name.equals(Snapshot.MAIN) || registry.find(name) != null)) {
            throw new IllegalArgumentException("there is already a flow named `" + name + "`");
        }
        int place = entryPoints.enterable(path);
        StackImage stack = entryPoints.stack(place, Frames.ROOT, List.of(arguments));
        checkFlowLimit(1);
        if (name == null) {
            return scheduler.spawn(place, stack, "");
        }
        FlowState flow = registry.create(name, place, 0);
        scheduler.start(flow, place, stack);
        return flow;
    }

    List<Flow> addPlayer(String name) {
        guard.checkMayWrite("add a player");
        if (name.isEmpty()) {
            throw new IllegalArgumentException("a player's name cannot be empty");
        }
        IntList knots = program.playerKnots();
        checkFlowLimit(knots.size());
        List<Flow> flows = new ArrayList<>();
        for (int i = 0; i < knots.size(); i++) {
            int knot = knots.getInt(i);
            flows.add(scheduler.spawn(knot, entryPoints.stack(knot, Frames.ROOT, List.of()), name));
        }
        return List.copyOf(flows);
    }

    private void checkFlowLimit(int needed) {
        if (registry.freeSlots() < needed) {
            throw new IllegalStateException("the limit of " + registry.limit() + " flows has been reached");
        }
    }

    /** The flow keeps its order, so picks run in the order in which their choices were offered. */
    void pick(FlowState flow, GatheredChoice offer) {
        guard.checkMayWrite("pick a choice");
        scheduler.setPhase(flow, Phase.PICKED, offer);
    }

    /** As in ink, a jump counts as a turn. */
    void jump(FlowState flow, String path, Value[] arguments, boolean keepsStack) {
        guard.checkMayControl(flow, "jump");
        int place = entryPoints.enterable(path);
        resident.evict();
        StackImage kept = !keepsStack
                ? null
                : flow.stack == null && flow.lastChoice != null ? flow.lastChoice.stack() : flow.stack;
        if (kept != null && Frames.kind(kept.slots(), kept.frame()) == Frames.FUNCTION) {
            throw new IllegalStateException("the flow `" + flow.name()
                    + "` is inside a function, which cannot divert; use jumpTo, which drops its call stack");
        }
        StackImage from = kept == null ? entryPoints.stack(place, Frames.ROOT, List.of(arguments)) : kept;
        ValueStack values = entryPoints.arguments(place, List.of(arguments));
        checkCanRestart(flow);
        String left = kept == null
                ? null
                : program.bytecode()
                        .scopes()
                        .get(Frames.scope(kept.slots(), kept.frame()))
                        .path();
        scheduler.restart(flow, kept != null);
        // The story's own machine may be in the middle of another flow's turn.
        recorder.begin();
        machine.nested(false).jump(flow, from, program.place(place), values, left);
        recorder.end();
        scheduler.endTurn(flow);
    }

    void setPolicy(FlowState flow, Policy policy) {
        guard.checkMayWrite("set a policy");
        PolicyState state = new PolicyState(policy, program, entryPoints);
        checkCanRestart(flow);
        replacePolicy(flow, state);
    }

    void cancelPolicy(FlowState flow) {
        guard.checkMayWrite("cancel a policy");
        if (flow.policy != null) {
            replacePolicy(flow, null);
            runStopHandlers();
        }
    }

    /** An idle flow keeps its turn order. */
    private void replacePolicy(FlowState flow, @Nullable PolicyState policy) {
        boolean idle = flow.phase == Phase.IDLE || flow.phase == Phase.POLICY_DUE;
        flow.policy = policy;
        if (idle && policy != null) {
            scheduler.setPhase(flow, Phase.IDLE, null);

        } else if (idle || flow.status().isFinished()) {
            scheduler.idleOrFinish(flow);
        }
    }

    void stop(FlowState flow) {
        guard.checkMayControl(flow, "stop it");
        if (!flow.status().isFinished()) {
            scheduler.finish(flow, Phase.STOPPED);
            runStopHandlers();
        }
    }

    /** Stops the player's flows. Their {@code ON_STOP} functions run while the player still listens. */
    void removePlayer(String name) {
        if (name.isEmpty()) {
            throw new IllegalArgumentException("a player's name cannot be empty");
        }
        guard.enter("remove a player");
        try {
            for (FlowState flow : registry.all()) {
                if (flow.player.equals(name) && !flow.status().isFinished()) {
                    scheduler.finish(flow, Phase.STOPPED);
                }
            }
            stopHandlers.runAll();
            readers.listening.remove(name);
        } finally {
            guard.exit();
        }
        listener.throwDeferred();
    }

    /** From a callback, they are left for the call that is running the story. */
    private void runStopHandlers() {
        if (!guard.isBusy()) {
            guard.enter("stop a flow");
            try {
                stopHandlers.runAll();
            } finally {
                guard.exit();
            }
            listener.throwDeferred();
        }
    }

    private void checkCanRestart(FlowState flow) {
        if (!flow.status().isFinished()) {
            return;
        }
        if (scheduler.isStale(flow)) {
            throw new IllegalStateException("the flow `" + flow.name() + "` is from before a reset or a load");
        }
        if (registry.find(flow.name()) != null) {
            throw new IllegalStateException("another flow has taken the name `" + flow.name() + "`");
        }
        checkFlowLimit(1);
    }
}
