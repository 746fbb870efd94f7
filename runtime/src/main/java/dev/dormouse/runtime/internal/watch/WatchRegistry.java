package dev.dormouse.runtime.internal.watch;

import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.PolicyState;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.vm.Baselines;
import dev.dormouse.runtime.internal.vm.ChoicePurity;
import dev.dormouse.runtime.internal.vm.Dependencies;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.FlowCells;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.vm.Interrupt;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.StackImage;
import dev.dormouse.runtime.internal.world.WorldClock;
import it.unimi.dsi.fastutil.objects.ObjectOpenHashSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts a waiting flow in its watch, which it shares with every flow for which a check must give the same result. */
public final class WatchRegistry {
    private final Executable program;
    private final Machine machine;
    private final WatchIndex index;
    private final WorldClock clock;
    private final ValueStack captured = new ValueStack();

    /** Made on first use, to keep its classes off a plain story's start-up. */
    private @Nullable ObjectOpenHashSet<ConditionGroup> groups;

    private final Map<FlowState, List<InterruptWatch>> interruptWatches = new HashMap<>();
    private int clockWatches;

    public WatchRegistry(Executable program, Machine machine, WatchIndex index, WorldClock clock) {
        this.clock = clock;
        this.program = program;
        this.machine = machine;
        this.index = index;
    }

    public boolean anyReadsClock() {
        return clockWatches > 0;
    }

    public ConditionGroup groupOfSleep(FlowState flow, int condition) {
        Dependencies dependencies = program.dependenciesOfCondition(condition);
        StackImage stack = Objects.requireNonNull(flow.stack);
        captured.size = 0;
        machine.conditionEvaluator().resolveTemps(flow, stack, dependencies.temps(), captured);
        for (int i = 0; i < dependencies.temps().length; i++) {
            if (Values.kind(captured.slots[i]) == Values.GLOBAL_REF) {
                captureIfLocal(flow, (int) captured.slots[i]);
            }
            if (dependencies.passesTempByReference()
                    && Values.isReference(program.heldBy(stack, dependencies.temps()[i]))) {
                // Two references may or may not lead to the same temp, which a function that assigns to one can tell.
                captured.push(program.heldBy(stack, dependencies.temps()[i]));
            }
        }
        // What few flows have is captured only for those, as a kind of word that no value can be taken for.
        if (flow.lastChoice != null) {
            captured.push(Values.of(Values.FRAME, GatheredChoice.countOpen(flow.lastChoice)));
        }
        Baselines baselines = flow.extras.baselines;
        for (int i = 0; i < Math.min(baselines.size(), dependencies.changedCalls()); i++) {
            captured.push(baselines.values()[i], baselines.objects()[i]);
        }
        int length = stack.slots().length;
        boolean shallowest = length == Frames.HEADER + program.slotCount(program.scopeAt(flow.address));
        if (!shallowest && (dependencies.calls() || length > ValueStack.MAX_SLOTS / 2)) {
            // A deeper flow reaches the limits on its stack sooner.
            captured.push(Frames.link(stack.depth(), length));
        }
        return group(flow, condition, dependencies);
    }

    public ConditionGroup groupOfPolicy(FlowState flow, PolicyState policy) {
        captured.size = 0;
        for (int slot = Frames.HEADER; slot < policy.call.slots().length; slot++) {
            captured.push(policy.call.slots()[slot], policy.call.object(slot));
        }
        // Until it has woken, a policy of any kind waits for the same thing.
        captured.pushBool(policy.latched);
        if (policy.lastReadings != null) {
            captured.push(Values.A_LIST, policy.lastReadings);
        }
        return group(flow, ~policy.function, program.dependenciesOfFunction(policy.function));
    }

    /** Live choices are never grouped, since each flow has its own menu to keep up to date. */
    public Watch watchOfChoices(FlowState flow) {
        Watch watch = new Watch();
        watch.readsClock = flow.extras.choiceDeadlineMillis > clock.nowMillis();
        for (GatheredChoice choice = flow.lastChoice; choice != null; choice = choice.previous()) {
            if (choice.site().condition() != Bytecode.NONE) {
                Dependencies dependencies =
                        program.dependenciesOfCondition(choice.site().condition());
                watch.readsClock |=
                        dependencies.readsClock() && (dependencies.pure() || choice.purity() == ChoicePurity.PURE);
            }
        }
        clockWatches += watch.readsClock ? 1 : 0;
        return watch;
    }

    /**
     * Has the next pass check each of a flow's interrupts. Call this whenever the flow has run or its own cells have been
     * written: it may have armed or disarmed some, begun to wait, or changed what they read.
     */
    public void refreshInterrupts(FlowState flow) {
        if (flow.extras.interrupts.isEmpty() && interruptWatches.isEmpty()) {
            return;
        }
        List<InterruptWatch> old = interruptWatches.remove(flow);
        for (int i = old == null ? 0 : old.size(); old != null && i > 0; i--) {
            drop(old.get(i - 1));
        }
        if (!flow.extras.interrupts.isEmpty()) {
            List<InterruptWatch> watches = new ArrayList<>(flow.extras.interrupts.size());
            for (Interrupt interrupt : flow.extras.interrupts) {
                InterruptWatch watch = new InterruptWatch(flow, interrupt);
                watch.readsClock =
                        program.dependenciesOfCondition(interrupt.condition).readsClock();
                clockWatches += watch.readsClock ? 1 : 0;
                index.enqueue(watch);
                watches.add(watch);
            }
            interruptWatches.put(flow, watches);
        }
    }

    /** A flow's own cells change only while it runs or when the host writes them, so their values are captured. */
    private void captureIfLocal(FlowState flow, int cell) {
        if (program.isLocal(cell)) {
            FlowCells cells = machine.cellsOf(flow);
            captured.push(cells.read(cell), cells.object(cell));
        }
    }

    private ConditionGroup group(FlowState flow, int subject, Dependencies dependencies) {
        for (int cell : dependencies.local()) {
            captureIfLocal(flow, cell);
        }
        if (!flow.player.isEmpty()) {
            captured.pushString(flow.player);
        }
        if (dependencies.readsFlowName()) {
            captured.pushString(flow.name());
        }
        if (flow.extras.timedOut) {
            captured.push(Values.NOTHING);
        }
        if (groups == null) {
            // It never shrinks below its first size, which spares it most of the rehashing as sleepers come and go.
            groups = new ObjectOpenHashSet<>(128);
        }
        ConditionGroup group = groups.addOrGet(new ConditionGroup(subject, captured));
        if (dependencies.readsClock() && !group.readsClock) {
            group.readsClock = true;
            clockWatches++;
        }
        return group;
    }

    /** Adds a flow to a watch. Unless the watch has triggers, the next wake pass checks it. */
    public void join(Watch watch, FlowState flow) {
        watch.add(flow);
        ensureWatched(watch);
    }

    public void ensureWatched(Watch watch) {
        if (!watch.indexed) {
            index.enqueue(watch);
        }
    }

    /** Removes a watch that its last flow has left. */
    public void drop(Watch watch) {
        index.remove(watch);
        clockWatches -= watch.readsClock ? 1 : 0;
        if (groups != null && watch instanceof ConditionGroup group) {
            groups.remove(group);
        }
    }
}
