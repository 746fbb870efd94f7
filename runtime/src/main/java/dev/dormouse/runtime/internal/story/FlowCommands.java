package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Policy;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.vm.StackImage;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the host can do to a flow: start it, pick for it, move it, give it a policy, stop it. */
final class FlowCommands {
    private final Engine engine;
    private final Scheduler scheduler;
    private final ReentrancyGuard guard;

    FlowCommands(Engine engine, Scheduler scheduler, ReentrancyGuard guard) {
        this.engine = engine;
        this.scheduler = scheduler;
        this.guard = guard;
    }

    /** With no name, it is named after its place. */
    FlowState spawn(@Nullable String name, String path, Value[] arguments) {
        guard.checkMayChange("spawn a flow");
        if (name != null && (name.isEmpty() || name.contains("#"))) {
            throw new IllegalArgumentException("`" + name + "` cannot name a flow: a name is not empty and has no #");
        }
        if (name != null && (name.equals(Engine.MAIN) || scheduler.registry.find(name) != null)) {
            throw new IllegalArgumentException("there is already a flow named `" + name + "`");
        }
        int place = engine.entrances.enterable(path);
        StackImage stack = engine.entrances.stack(place, Frames.ROOT, List.of(arguments));
        checkRoom(1);
        if (name == null) {
            return scheduler.spawn(place, stack, "");
        }
        FlowState flow = new FlowState(engine, name, place, 0);
        scheduler.start(flow, place, stack);
        return flow;
    }

    List<Flow> addPlayer(String name) {
        guard.checkMayChange("add a player");
        if (name.isEmpty()) {
            throw new IllegalArgumentException("a player's name cannot be empty");
        }
        IntList knots = engine.program.playerKnots();
        checkRoom(knots.size());
        List<Flow> flows = new ArrayList<>();
        for (int i = 0; i < knots.size(); i++) {
            int knot = knots.getInt(i);
            flows.add(scheduler.spawn(knot, engine.entrances.stack(knot, Frames.ROOT, List.of()), name));
        }
        return List.copyOf(flows);
    }

    private void checkRoom(int needed) {
        if (engine.roomForFlows() < needed) {
            throw new IllegalStateException("the limit of " + engine.limits.flows() + " flows has been reached");
        }
    }

    /** The flow keeps its ticket: it runs in the order in which it offered. */
    void pick(FlowState flow, GatheredChoice offer) {
        guard.checkMayChange("pick a choice");
        scheduler.enter(flow, Phase.PICKED, offer);
    }

    /** As in ink, a jump counts as a turn. */
    void jump(FlowState flow, String path, Value[] arguments) {
        guard.checkMayDirect(flow, "jump");
        int place = engine.entrances.enterable(path);
        StackImage stack = engine.entrances.stack(place, Frames.ROOT, List.of(arguments));
        checkCanLive(flow);
        engine.turns.forget(flow);
        scheduler.start(flow, place, stack);
        engine.recorder.begin();
        engine.cellsOf(flow).countTurn();
        engine.recorder.end();
    }

    void setPolicy(FlowState flow, Policy policy) {
        guard.checkMayChange("set a policy");
        PolicyState state = new PolicyState(policy, engine.program, engine.entrances);
        checkCanLive(flow);
        replacePolicy(flow, state);
    }

    void cancelPolicy(FlowState flow) {
        guard.checkMayChange("cancel a policy");
        if (flow.policy != null) {
            replacePolicy(flow, null);
            engine.throwHeldIfAtRest();
        }
    }

    /** An idle flow keeps its place in the order. */
    private void replacePolicy(FlowState flow, @Nullable PolicyState policy) {
        boolean idle = flow.phase == Phase.IDLE || flow.phase == Phase.POLICY_DUE;
        flow.policy = policy;
        if (idle && policy != null) {
            scheduler.enter(flow, Phase.IDLE, null);
            scheduler.checkAfresh(flow);
        } else if (idle || flow.status().isFinished()) {
            scheduler.rest(flow);
        }
    }

    void stop(FlowState flow) {
        guard.checkMayDirect(flow, "stop it");
        if (!flow.status().isFinished()) {
            scheduler.finish(flow, Phase.STOPPED);
            engine.throwHeldIfAtRest();
        }
    }

    private void checkCanLive(FlowState flow) {
        if (!flow.status().isFinished()) {
            return;
        }
        if (scheduler.isStale(flow)) {
            throw new IllegalStateException("the flow `" + flow.name() + "` is from before a reset or a load");
        }
        if (scheduler.registry.find(flow.name()) != null) {
            throw new IllegalStateException("another flow has taken the name `" + flow.name() + "`");
        }
        checkRoom(1);
    }
}
