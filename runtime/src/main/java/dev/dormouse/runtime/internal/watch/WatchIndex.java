package dev.dormouse.runtime.internal.watch;

import dev.dormouse.runtime.internal.flow.FlowRegistry;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.value.ListOperators;
import dev.dormouse.runtime.internal.value.Table;
import dev.dormouse.runtime.internal.value.TableKey;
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

    private final Executable program;
    private final FlowRegistry registry;
    private final World world;
    private final CellLayout layout;
    private final List<CellIndex> all = new ArrayList<>();
    private final Map<Dependencies, CellIndex> byRow = new HashMap<>();

    /** Empty until something waits, as in most plain stories nothing ever does. */
    private @Nullable CellIndex[] byCell = {};

    private List<Watch> queue = new ArrayList<>();
    private List<Watch> spare = new ArrayList<>();

    public WatchIndex(Executable program, World world, FlowRegistry registry) {
        this.program = program;
        this.registry = registry;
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
            index = new CellIndex(this, cell, null);
            byCell[cell] = index;
            all.add(index);
        }
        return index;
    }

    /** An index whose triggers all fire when any cell of a row is written. */
    CellIndex of(Dependencies row) {
        CellIndex index = byRow.get(row);
        if (index == null) {
            index = new CellIndex(this, Bytecode.NONE, null);
            byRow.put(row, index);
            for (int cell : row.shared()) {
                CellIndex member = of(cell);
                member.rows = member.rows.isEmpty() ? new ArrayList<>() : member.rows;
                member.rows.add(index);
            }
        }
        return index;
    }

    /** The index of one key of a table, or of one count of flows. It is kept only while it has triggers. */
    CellIndex of(int cell, Object key) {
        CellIndex known = of(cell).ofKey(key);
        return known == null ? new CellIndex(this, cell, key) : known;
    }

    boolean isClock(CellIndex index) {
        return index.cell == layout.clock();
    }

    /** A cell's value as a story reads it. */
    long valueOf(CellIndex index) {
        if (index.key instanceof TableKey key) {
            Table.Entry entry = entry(index.cell, key);
            return entry == null ? program.declaredValue(index.cell) : entry.value();
        }
        if (index.key instanceof Integer place) {
            return Values.ofInt(registry.countStartedAt(place));
        }
        if (index.key instanceof String name) {
            return Values.ofInt(registry.find(name) == null ? 0 : 1);
        }
        return isClock(index) ? Values.ofTime(world.value(index.cell)) : world.value(index.cell);
    }

    private @Nullable Object objectOf(CellIndex index) {
        if (index.key instanceof TableKey key) {
            Table.Entry entry = entry(index.cell, key);
            return entry == null ? program.declaredObject(index.cell) : entry.object();
        }
        return world.object(index.cell);
    }

    private Table.@Nullable Entry entry(int table, TableKey key) {
        return Table.in(world.value(table), world.object(table)).get(key);
    }

    /** Takes a watch off the queue, and adds its triggers, which must have been worked out from the present world. */
    void add(Watch watch, @Nullable Trigger triggers) {
        remove(watch);
        for (Trigger trigger = triggers; trigger != null; trigger = trigger.sibling) {
            if (trigger.index.key != null) {
                CellIndex whole = of(trigger.index.cell);
                update(whole);
                update(trigger.index);
                trigger.index = whole.attach(trigger.index);
            } else if (trigger.index.cell != Bytecode.NONE) {
                update(trigger.index);
            }
            trigger.watch = watch;
            trigger.index.add(trigger);
        }
        watch.triggers = triggers;
        watch.indexed = true;
    }

    private void update(CellIndex index) {
        index.update(valueOf(index), objectOf(index));
    }

    @SuppressWarnings("ReferenceEquality")
    public void remove(Watch watch) {
        for (Trigger trigger = watch.triggers; trigger != null; trigger = trigger.sibling) {
            trigger.index.remove(trigger);
            if (trigger.index.key != null) {
                of(trigger.index.cell).detachIfEmpty(trigger.index);
            }
        }
        // Deeper in the queue it is left for the pass to skip.
        if (watch.queued && !queue.isEmpty() && queue.get(queue.size() - 1) == watch) {
            queue.remove(queue.size() - 1);
        }
        watch.triggers = null;
        watch.queued = false;
        watch.indexed = false;
    }

    /** Makes the next wake pass check a watch. */
    public void enqueue(Watch watch) {
        if (!watch.queued) {
            remove(watch);
            watch.queued = true;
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

    /** The same, for one key of a table or one count of flows. */
    void consult(int cell, Object key) {
        CellIndex index = of(cell).ofKey(key);
        if (index != null) {
            consult(index);
        }
    }

    /**
     * When the clock next fires a trigger, or {@link Long#MAX_VALUE}.
     *
     * @param stepMillis for conditions that any move of the clock may change: they are due at each multiple of this
     */
    public long nextClockTrigger(long stepMillis) {
        CellIndex clock = of(layout.clock());
        long now = world.value(clock.cell);
        return Math.min(
                clock.nextRise(), clock.firesOnAnyChange() ? (now / stepMillis + 1) * stepMillis : Long.MAX_VALUE);
    }

    public boolean hasQueued() {
        for (int i = 0; i < queue.size(); i++) {
            if (isQueued(queue.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** For when any cell may have been written. It costs by the number of indexes, not of watches. */
    public void consultAll() {
        for (int i = 0; i < all.size(); i++) {
            consult(all.get(i));
        }
    }

    private void consult(CellIndex index) {
        if (layout.externalOf(index.cell) == Bytecode.NONE) {
            index.consult(valueOf(index), objectOf(index));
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
        return watch.queued;
    }
}
