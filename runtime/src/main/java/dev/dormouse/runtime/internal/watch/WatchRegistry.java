package dev.dormouse.runtime.internal.watch;

import dev.dormouse.runtime.internal.flow.FlowState;
import dev.dormouse.runtime.internal.flow.PolicyState;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.vm.Dependencies;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.vm.FlowCells;
import dev.dormouse.runtime.internal.vm.Frames;
import dev.dormouse.runtime.internal.vm.GatheredChoice;
import dev.dormouse.runtime.internal.vm.Machine;
import dev.dormouse.runtime.internal.vm.StackImage;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.ObjectOpenHashSet;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works out what a waiting flow depends on, and adds it to the index under those cells. */
public final class WatchRegistry {
    private final ValueStack captured = new ValueStack();
    private final IntArrayList extraCells = new IntArrayList();

    /** Made on first use, to keep its classes off a plain story's start-up. */
    private @Nullable ObjectOpenHashSet<ConditionGroup> groups;

    private final Executable program;
    private final Machine machine;
    private final WatchIndex index;

    public WatchRegistry(Executable program, Machine machine, WatchIndex index) {
        this.program = program;
        this.machine = machine;
        this.index = index;
    }

    public void watchSleep(FlowState flow, int condition) {
        Dependencies dependencies = program.dependenciesOfCondition(condition);
        begin();
        captureTemps(flow, Objects.requireNonNull(flow.stack), dependencies);
        captured.pushInt(GatheredChoice.countOpen(flow.lastChoice));
        join(flow, condition, dependencies);
    }

    public void watchPolicy(FlowState flow, PolicyState policy) {
        begin();
        for (int slot = Frames.HEADER; slot < policy.call.slots().length; slot++) {
            captured.push(policy.call.slots()[slot], policy.call.object(slot));
        }
        join(flow, ~policy.function, program.dependenciesOfFunction(policy.function));
    }

    /** Live choices have a watch of their own, over every condition that can be checked and every once-only count. */
    public void watchChoices(FlowState flow) {
        begin();
        for (GatheredChoice offer = flow.lastChoice; offer != null; offer = offer.previous()) {
            ChoiceSite site = offer.site();
            if (site.onceOnly()) {
                depend(flow, program.layout().visits(site.counter()));
            }
            if (site.condition() != Bytecode.NONE) {
                Dependencies dependencies = program.dependenciesOfCondition(site.condition());
                if (dependencies.pure()) {
                    extraCells.addElements(extraCells.size(), dependencies.shared());
                    captureTemps(flow, offer.stack(), dependencies);
                }
            }
        }
        Watch watch = new Watch();
        index.add(watch, rowWithExtras(new int[0]));
        watch.add(flow);
    }

    private void begin() {
        captured.size = 0;
        extraCells.clear();
    }

    /** A {@code ref} parameter's target is known only now, so it joins the row here. */
    private void captureTemps(FlowState flow, StackImage stack, Dependencies dependencies) {
        int from = captured.size;
        machine.conditionEvaluator().resolveTemps(flow, stack, dependencies.temps(), captured);
        for (int i = from; i < from + dependencies.temps().length; i++) {
            if (Values.kind(captured.slots[i]) == Values.GLOBAL_REF) {
                depend(flow, (int) captured.slots[i]);
            }
        }
    }

    /** A flow's own cells cannot change while it waits, so their values are captured instead. */
    private void depend(FlowState flow, int cell) {
        if (program.isLocal(cell)) {
            FlowCells cells = machine.cellsOf(flow);
            captured.push(cells.read(cell), cells.object(cell));
        } else {
            extraCells.add(cell);
        }
    }

    private void join(FlowState flow, int subject, Dependencies dependencies) {
        for (int cell : dependencies.local()) {
            depend(flow, cell);
        }
        if (!flow.player.isEmpty()) {
            captured.pushString(flow.player);
        }
        if (groups == null) {
            groups = new ObjectOpenHashSet<>();
        }
        ConditionGroup group = groups.addOrGet(new ConditionGroup(subject, captured));
        if (group.first == null) {
            index.add(group, rowWithExtras(dependencies.shared()));
        }
        group.add(flow);
    }

    private int[] rowWithExtras(int[] row) {
        if (extraCells.isEmpty()) {
            return row;
        }
        extraCells.addElements(0, row);
        int[] cells = extraCells.toIntArray();
        Arrays.sort(cells);
        int count = 0;
        for (int cell : cells) {
            if (count == 0 || cells[count - 1] != cell) {
                cells[count++] = cell;
            }
        }
        return Arrays.copyOf(cells, count);
    }

    /** Removes a watch that its last flow has left. */
    public void drop(Watch watch) {
        index.remove(watch);
        if (groups != null && watch instanceof ConditionGroup group) {
            groups.remove(group);
        }
    }
}
