package dev.dormouse.runtime.internal.world;

import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.value.Values;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The cells that all flows share. A flow-local cell keeps its declared value here.
 *
 * <p>The first write to a cell in an epoch does all the bookkeeping: it moves the stamp, joins the written set and
 * enters the undo log. Later writes are bare stores. Whoever looks at that bookkeeping starts a new epoch.
 */
public final class World {
    /** Read these freely. Store to one only if its entry in {@link #touched} is the {@link #epoch}. */
    public final long[] values;

    public final int[] touched;

    /** For the globals alone: no other cell has an object. */
    private final @Nullable Object[] objects;

    private final CellSet written;
    private final CellSet observed;
    private final CellSet observedWrites;
    private final UndoLog undoLog = new UndoLog();
    private int epoch = 1;
    private long stamp;

    private boolean undoable;
    private long stampAtCheckpoint;
    private int writtenAtCheckpoint;

    public World(CellLayout layout) {
        values = new long[layout.size()];
        touched = new int[layout.size()];
        objects = new Object[layout.globals()];
        written = new CellSet(layout.size());
        observed = new CellSet(layout.globals());
        observedWrites = new CellSet(layout.globals());
    }

    public int size() {
        return values.length;
    }

    /** Has moved if any cell has changed since it was last asked for, and never because one was read. */
    public long stamp() {
        newEpoch();
        return stamp;
    }

    public int epoch() {
        return epoch;
    }

    public @Nullable Object object(int cell) {
        return cell < objects.length ? objects[cell] : null;
    }

    /** Writes a cell, unless that would change nothing. */
    public void write(int cell, long value, @Nullable Object object) {
        if (!Values.identical(values[cell], object(cell), value, object)) {
            touch(cell);
            store(cell, value, object);
        }
    }

    /** Counts a cell as written, whether or not it changes. */
    public void touch(int cell) {
        if (touched[cell] == epoch) {
            return;
        }
        touched[cell] = epoch;
        stamp++;
        written.add(cell);
        if (undoable) {
            undoLog.add(cell, values[cell], object(cell));
        }
        if (cell < objects.length && observed.contains(cell)) {
            observedWrites.add(cell);
        }
    }

    void store(int cell, long value, @Nullable Object object) {
        values[cell] = value;
        if (cell < objects.length) {
            objects[cell] = Values.hasObject(value) ? object : null;
        }
    }

    /** Replaces every cell, off the record. Those past the end of {@code newValues} become 0. */
    public void replaceAll(long[] newValues, @Nullable Object[] newObjects) {
        System.arraycopy(newValues, 0, values, 0, newValues.length);
        Arrays.fill(values, newValues.length, values.length, 0);
        System.arraycopy(newObjects, 0, objects, 0, objects.length);
        observedWrites.addAll(observed);
        stamp++;
        clearWritten();
    }

    public CellSet written() {
        return written;
    }

    public void clearWritten() {
        written.clear();
        newEpoch();
    }

    /** From now on, {@link #takeObservedWrites} tells of writes to this global. */
    public void observe(int cell) {
        observed.add(cell);
        newEpoch();
    }

    public boolean hasObservedWrites() {
        return observedWrites.size() > 0;
    }

    /** The observed globals that may have changed since this was last asked. */
    public int[] takeObservedWrites() {
        int[] cells = observedWrites.toArray();
        observedWrites.clear();
        newEpoch();
        return cells;
    }

    /** Starts to log writes, so that {@link #undo} can come back to here. */
    public void checkpoint() {
        undoLog.clear();
        undoable = true;
        stampAtCheckpoint = stamp;
        writtenAtCheckpoint = written.size();
        newEpoch();
    }

    /** Keeps what was written since the mark. */
    public void release() {
        undoable = false;
    }

    /** Takes back what was written since the mark, and every sign of it. */
    public void undo() {
        undoLog.rollBack(this);
        stamp = stampAtCheckpoint;
        written.truncate(writtenAtCheckpoint);
        undoable = false;
        newEpoch();
    }

    private void newEpoch() {
        if (++epoch == Integer.MAX_VALUE) {
            Arrays.fill(touched, 0);
            epoch = 1;
        }
    }
}
