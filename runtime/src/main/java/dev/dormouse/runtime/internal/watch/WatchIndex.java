package dev.dormouse.runtime.internal.watch;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.value.ListOperators;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.vm.Dependencies;
import dev.dormouse.runtime.internal.vm.Executable;
import dev.dormouse.runtime.internal.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the watches that a write concerns, and queues them for the wake pass. */
public final class WatchIndex {
    final ListOperators lists;

    private final World world;
    private final CellLayout layout;
    private final List<CellIndex> all = new ArrayList<>();
    private final Map<Dependencies, CellIndex> byRow = new HashMap<>();

    /** Empty until something waits, as in most plain stories nothing ever does. */
    private @Nullable CellIndex[] byCell = {};

    private List<Watch> queue = new ArrayList<>();
    private List<Watch> spare = new ArrayList<>();

    public WatchIndex(Executable program, World world) {
        this.world = world;
        layout = program.layout();
        lists = program.lists();
    }

    CellIndex of(int cell) {
        if (byCell.length == 0) {
            byCell = new CellIndex[layout.size()];
        }
        CellIndex index = byCell[cell];
        if (index == null) {
            index = new CellIndex(this, cell);
            byCell[cell] = index;
            all.add(index);
        }
        return index;
    }

    /** An index whose triggers all fire when any cell of a row is written. */
    CellIndex of(Dependencies row) {
        CellIndex index = byRow.get(row);
        if (index == null) {
            index = new CellIndex(this, Bytecode.NONE);
            byRow.put(row, index);
            for (int cell : row.shared()) {
                CellIndex member = of(cell);
                member.rows = member.rows.isEmpty() ? new ArrayList<>() : member.rows;
                member.rows.add(index);
            }
        }
        return index;
    }

    boolean isClock(CellIndex index) {
        return index.cell == layout.clock();
    }

    /** A cell's value as a story reads it. */
    long valueOf(CellIndex index) {
        return isClock(index) ? Values.ofTime(world.values[index.cell]) : world.values[index.cell];
    }

    /** Takes a watch off the queue, and adds its triggers, which must have been worked out from the present world. */
    void add(Watch watch, @Nullable Trigger triggers) {
        remove(watch);
        for (Trigger trigger = triggers; trigger != null; trigger = trigger.sibling) {
            CellIndex index = trigger.index;
            if (index.cell != Bytecode.NONE) {
                index.update(valueOf(index), world.object(index.cell));
            }
            trigger.watch = watch;
            index.add(trigger);
        }
        watch.triggers = triggers;
        watch.state = Watch.State.INDEXED;
    }

    @SuppressWarnings("ReferenceEquality")
    public void remove(Watch watch) {
        for (Trigger trigger = watch.triggers; trigger != null; trigger = trigger.sibling) {
            trigger.index.remove(trigger);
        }
        // Deeper in the queue it is left for the pass to skip.
        if (watch.state == Watch.State.QUEUED && !queue.isEmpty() && queue.get(queue.size() - 1) == watch) {
            queue.remove(queue.size() - 1);
        }
        watch.triggers = null;
        watch.state = Watch.State.UNWATCHED;
    }

    /** Makes the next wake pass check a watch. */
    public void enqueue(Watch watch) {
        if (watch.state != Watch.State.QUEUED) {
            remove(watch);
            watch.state = Watch.State.QUEUED;
            queue.add(watch);
        }
    }

    /** Queues the watches whose triggers a cell's present value fires. */
    public void consult(int cell) {
        CellIndex index = cell < byCell.length ? byCell[cell] : null;
        if (index != null) {
            consult(index);
        }
    }

    /** For when any cell may have been written. It costs by the number of indexes, not of watches. */
    public void consultAll() {
        for (int i = 0; i < all.size(); i++) {
            consult(all.get(i));
        }
    }

    private void consult(CellIndex index) {
        if (layout.externalOf(index.cell) == Bytecode.NONE) {
            index.consult(valueOf(index), world.object(index.cell));
        } else {
            // A query's cell has no value to compare.
            index.fireAll();
        }
        for (int i = 0; i < index.rows.size(); i++) {
            index.rows.get(i).fireAll();
        }
    }

    /** The queue, valid until the next call. Skip each watch that is not {@link #isQueued} by the time it is reached. */
    public List<Watch> takeQueue() {
        List<Watch> taken = queue;
        queue = spare;
        spare = taken;
        queue.clear();
        return taken;
    }

    public boolean isQueued(Watch watch) {
        return watch.state == Watch.State.QUEUED;
    }
}
