package dev.dormouse.runtime.internal.world;

import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.value.Table;
import dev.dormouse.runtime.internal.value.Values;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The cells that all flows share. A flow-local cell keeps its declared value here. */
public final class World {
    /** The first cells. They are the only ones that can hold an object. */
    private final long[] globals;

    private final @Nullable Object[] objects;

    /** The counters' cells, which are most of a story's. They hold only whole numbers, so they take half the room. */
    private final int[] counts;

    /** The cells after those. */
    private final long[] rest;

    private final int turnsIndex;

    private long stamp;

    /** Whether a cell has changed since the stamp was last read. */
    private boolean changed;

    private boolean collecting;
    private final CellSet written;
    private final CellSet observed;
    private final CellSet observedWrites;

    private boolean undoable;
    private final UndoLog undoLog = new UndoLog();

    /** A loop may write one cell millions of times, and only the first write is logged. */
    private final CellSet logged;

    private boolean changedAtCheckpoint;
    private int writtenAtCheckpoint;

    public World(CellLayout layout) {
        globals = new long[layout.globals()];
        objects = new Object[layout.globals()];
        counts = new int[layout.signal(0) - layout.globals()];
        rest = new long[layout.size() - layout.signal(0)];
        turnsIndex = layout.turns() - layout.signal(0);
        written = new CellSet(layout.size());
        logged = new CellSet(layout.size());
        observed = new CellSet(layout.globals());
        observedWrites = new CellSet(layout.globals());
    }

    public int size() {
        return globals.length + counts.length + rest.length;
    }

    /** A counter that differs from its last result if any cell has changed since. Reading a cell never advances it. */
    public long stamp() {
        if (changed) {
            changed = false;
            stamp++;
        }
        return stamp;
    }

    public long value(int cell) {
        int index = cell - globals.length;
        if (index < 0) {
            return globals[cell];
        }
        return index < counts.length ? Values.ofInt(counts[index]) : rest[index - counts.length];
    }

    /** {@link #value} for a cell that is known to be a global. */
    public long global(int cell) {
        return globals[cell];
    }

    /** The same for a cell that is known to be a counter's. */
    public int count(int cell) {
        return counts[cell - globals.length];
    }

    public @Nullable Object object(int cell) {
        return cell < objects.length ? objects[cell] : null;
    }

    /** Writes a cell, unless that would change nothing. */
    public void write(int cell, long value, @Nullable Object object) {
        if (!Values.identical(value(cell), object(cell), value, object)) {
            touch(cell);
            store(cell, value, object);
        } else if (value == Values.A_STRING || (Values.hasObject(value) && object instanceof Table)) {
            // No logic can tell equal strings apart, but only the one that is a literal is translated.
            log(cell);
            objects[cell] = object;
        }
    }

    /** Adds a visit to a counter, given the cell of its visits, and stamps it with the number of turns plus one. */
    public void visit(int cell) {
        int index = cell - globals.length;
        track(cell);
        counts[index]++;
        int turn = (int) rest[turnsIndex] + 1;
        if (counts[index + 1] != turn) {
            track(cell + 1);
            counts[index + 1] = turn;
        }
    }

    /** Counts a cell as written, whether or not it changes. */
    public void touch(int cell) {
        track(cell);
        if (cell < objects.length && observed.contains(cell)) {
            observedWrites.add(cell);
        }
    }

    private void track(int cell) {
        changed = true;
        log(cell);
        if (collecting) {
            written.add(cell);
        }
    }

    private void log(int cell) {
        if (undoable && !logged.contains(cell)) {
            logged.add(cell);
            undoLog.add(cell, value(cell), object(cell));
        }
    }

    void store(int cell, long value, @Nullable Object object) {
        int index = cell - globals.length;
        if (index < 0) {
            globals[cell] = value;
            objects[cell] = Values.hasObject(value) ? object : null;
        } else if (index < counts.length) {
            counts[index] = (int) value;
        } else {
            rest[index - counts.length] = value;
        }
    }

    /** Replaces every cell without recording which changed. Given only the globals, it makes the other cells 0. */
    public void replaceAll(long[] newValues, @Nullable Object[] newObjects) {
        System.arraycopy(newValues, 0, globals, 0, globals.length);
        System.arraycopy(newObjects, 0, objects, 0, objects.length);
        if (newValues.length == globals.length) {
            Arrays.fill(counts, 0);
            Arrays.fill(rest, 0);
        } else {
            for (int i = 0; i < counts.length; i++) {
                counts[i] = (int) newValues[globals.length + i];
            }
            System.arraycopy(newValues, globals.length + counts.length, rest, 0, rest.length);
        }
        observedWrites.addAll(observed);
        changed = true;
        written.clear();
    }

    /** Starts to collect the cells that are written. */
    public void beginCollecting() {
        written.clear();
        collecting = true;
    }

    /** Returns the cells written since {@link #beginCollecting}. The set is valid until that is next called. */
    public CellSet endCollecting() {
        collecting = false;
        return written;
    }

    /** From now on, {@link #takeObservedWrites} reports writes to this global. */
    public void observe(int cell) {
        observed.add(cell);
    }

    public boolean hasObservedWrites() {
        return observedWrites.size() > 0;
    }

    /** Returns the observed globals that may have changed since the last call. */
    public int[] takeObservedWrites() {
        int[] cells = observedWrites.toArray();
        observedWrites.clear();
        return cells;
    }

    /** Starts logging writes, so that {@link #undo} can return to this state. */
    public void checkpoint() {
        undoLog.clear();
        logged.clear();
        undoable = true;
        changedAtCheckpoint = changed;
        writtenAtCheckpoint = written.size();
    }

    /** Keeps the writes since the checkpoint. */
    public void release() {
        undoable = false;
    }

    /** Reverts the writes since the checkpoint, which then count neither for the stamp nor as written. */
    public void undo() {
        undoLog.rollBack(this);
        changed = changedAtCheckpoint;
        written.truncate(writtenAtCheckpoint);
        undoable = false;
    }
}
