package dev.dormouse.runtime.internal.world;

import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.value.Table;
import dev.dormouse.runtime.internal.value.Values;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The cells that all flows share. A flow-local cell keeps its declared value here.
 *
 * <p>Only the first write to a cell in an epoch is tracked: it advances the stamp, and adds the cell to the written set
 * and the undo log. Later writes just store the value. Each method that consumes this tracking starts a new epoch.
 */
public final class World {
    /** Public for the interpreter to read. Only this class stores to it. */
    public final long[] values;

    /** The epoch of each cell's last write. */
    private final char[] touched;

    /** Indexed by global: no other cell has an object. */
    private final @Nullable Object[] objects;

    private final CellSet written;
    private final CellSet observed;
    private final CellSet observedWrites;
    private final UndoLog undoLog = new UndoLog();
    private char epoch = 1;
    private long stamp;

    private boolean undoable;
    private long stampAtCheckpoint;
    private int writtenAtCheckpoint;

    public World(CellLayout layout) {
        values = new long[layout.size()];
        touched = new char[layout.size()];
        objects = new Object[layout.globals()];
        written = new CellSet(layout.size());
        observed = new CellSet(layout.globals());
        observedWrites = new CellSet(layout.globals());
    }

    public int size() {
        return values.length;
    }

    /** A counter that differs from its last result if any cell has changed since. Reading a cell never advances it. */
    public long stamp() {
        newEpoch();
        return stamp;
    }

    public @Nullable Object object(int cell) {
        return cell < objects.length ? objects[cell] : null;
    }

    /** Writes a cell, unless that would change nothing. */
    public void write(int cell, long value, @Nullable Object object) {
        if (!Values.identical(values[cell], object(cell), value, object)) {
            touch(cell);
            store(cell, value, object);
        } else if (value == Values.A_STRING || (Values.hasObject(value) && object instanceof Table)) {
            // No logic can tell equal strings apart, but only the one that is a literal is translated.
            if (undoable && touched[cell] != epoch) {
                undoLog.add(cell, value, objects[cell]);
            }
            objects[cell] = object;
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

    /** Replaces every cell without recording which changed. Cells past the end of {@code newValues} become 0. */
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

    /** From now on, {@link #takeObservedWrites} reports writes to this global. */
    public void observe(int cell) {
        observed.add(cell);
        newEpoch();
    }

    public boolean hasObservedWrites() {
        return observedWrites.size() > 0;
    }

    /** Returns the observed globals that may have changed since the last call. */
    public int[] takeObservedWrites() {
        int[] cells = observedWrites.toArray();
        observedWrites.clear();
        newEpoch();
        return cells;
    }

    /** Starts logging writes, so that {@link #undo} can return to this state. */
    public void checkpoint() {
        undoLog.clear();
        undoable = true;
        stampAtCheckpoint = stamp;
        writtenAtCheckpoint = written.size();
        newEpoch();
    }

    /** Keeps the writes since the checkpoint. */
    public void release() {
        undoable = false;
    }

    /** Reverts the writes since the checkpoint, and restores the stamp and the written set. */
    public void undo() {
        undoLog.rollBack(this);
        stamp = stampAtCheckpoint;
        written.truncate(writtenAtCheckpoint);
        undoable = false;
        newEpoch();
    }

    private void newEpoch() {
        if (++epoch == Character.MAX_VALUE) {
            Arrays.fill(touched, (char) 0);
            epoch = 1;
        }
    }
}
