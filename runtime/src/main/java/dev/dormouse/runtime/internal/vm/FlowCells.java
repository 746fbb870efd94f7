package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.StoryError;
import dev.dormouse.runtime.internal.value.Table;
import dev.dormouse.runtime.internal.value.TableKey;
import dev.dormouse.runtime.internal.value.ValueStack;
import dev.dormouse.runtime.internal.value.Values;
import dev.dormouse.runtime.internal.world.LocalUndoLog;
import dev.dormouse.runtime.internal.world.World;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The world as one flow sees it: with its own copies of the flow-local cells. */
public final class FlowCells {
    /** While this is set, every read is added to it. */
    @Nullable
    Set<Reading> trace;

    /** While this is set, it is told of every read of a shared cell. */
    @Nullable
    EvaluationListener listener;

    @Nullable
    WriteWatch writeWatch;

    private final Executable program;
    private final CellLayout layout;
    private final World world;
    private final boolean readOnly;
    private Fiber fiber;
    private boolean undoable;
    private @Nullable LocalUndoLog localLog;

    public FlowCells(Executable program, World world, Fiber fiber, boolean readOnly) {
        this.program = program;
        this.layout = program.layout();
        this.world = world;
        this.fiber = fiber;
        this.readOnly = readOnly;
    }

    void setFiber(Fiber newFiber) {
        fiber = newFiber;
    }

    public long read(int cell) {
        long value = peek(cell);
        if (trace != null) {
            trace.add(Reading.forPolicy(cell, value, object(cell), null));
        }
        if (listener != null && !program.isLocal(cell)) {
            listener.read(cell);
        }
        return value;
    }

    void traceCall(int external) {
        if (listener != null) {
            listener.read(layout.signal(external));
        }
    }

    void traceAnswer(int external, List<Value> arguments, long value, @Nullable Object object) {
        if (trace != null) {
            trace.add(Reading.forPolicy(layout.signal(external), value, object, arguments));
        }
    }

    private long peek(int cell) {
        int own = program.isLocal(cell) ? fiber.locals.find(cell) : -1;
        return own >= 0 ? fiber.locals.value(own) : world.value(cell);
    }

    public int readInt(int cell) {
        return (int) read(cell);
    }

    public @Nullable Object object(int cell) {
        int own = program.isLocal(cell) ? fiber.locals.find(cell) : -1;
        return own >= 0 ? fiber.locals.object(own) : world.object(cell);
    }

    /** Adds a reading of one key of a table, or of one count of flows. A listener sees these by their instructions. */
    void traceKeyed(int cell, Value key, long value, @Nullable Object object) {
        if (trace != null) {
            trace.add(Reading.forPolicy(cell, value, object, List.of(key)));
        }
    }

    public void pushEntry(int table, TableKey key, ValueStack stack) {
        Table.Entry entry = Table.in(world.value(table), world.object(table)).get(key);
        long value = entry == null ? program.declaredValue(table) : entry.value();
        Object object = entry == null ? program.declaredObject(table) : entry.object();
        if (trace != null) {
            key.push(stack);
            traceKeyed(table, new HostValues(program).pop(stack), value, object);
        }
        stack.push(value, object);
    }

    /** A key that goes back to the declared value is removed, so it no longer counts towards the limit. */
    public void setEntry(int table, TableKey key, long value, @Nullable Object object) {
        Table before = Table.in(world.value(table), world.object(table));
        Table.Entry old = before.get(key);
        long declared = program.declaredValue(table);
        Object declaredObject = program.declaredObject(table);
        Object assigned = program.lists()
                .assigned(
                        old == null ? declared : old.value(),
                        old == null ? declaredObject : old.object(),
                        value,
                        object);
        boolean sameOrigin = !(assigned instanceof String text && declaredObject instanceof String usual)
                || program.units().ofString(text) == program.units().ofString(usual);
        Table after = sameOrigin && Values.identical(value, assigned, declared, declaredObject)
                ? before.without(key)
                : before.with(key, value, assigned);
        if (after.size() > Table.MAX_KEYS) {
            throw new StoryError(
                    FaultCode.TABLE_LIMIT,
                    "the table `" + program.bytecode().globals().get(table).name() + "` would have more than "
                            + Table.MAX_KEYS + " keys");
        }
        if (writeWatch != null
                && !Values.identical(
                        value,
                        assigned,
                        old == null ? declared : old.value(),
                        old == null ? declaredObject : old.object())) {
            writeWatch.entryChanged(table, key, value, assigned);
        }
        if (after.size() == 0) {
            write(table, declared, declaredObject);
        } else {
            write(table, Values.A_TABLE, after);
        }
    }

    /** Writes a global as an assignment does. */
    public void assign(int global, long value, @Nullable Object object) {
        write(global, value, program.lists().assigned(peek(global), object(global), value, object));
    }

    public void writeInt(int cell, int value) {
        write(cell, Values.ofInt(value), null);
    }

    private void write(int cell, long value, @Nullable Object object) {
        if (readOnly) {
            throw new StoryError(FaultCode.IMPURE_CONDITION, "checking a condition must not change the world");
        }
        if (program.isLocal(cell)) {
            if (undoable) {
                localLog = localLog == null ? new LocalUndoLog() : localLog;
                localLog.beforeWrite(fiber.locals, cell);
            }
            fiber.locals = fiber.locals.with(cell, value, object);
        } else {
            if (writeWatch != null) {
                writeWatch.beforeWrite(cell, value, object);
            }
            world.write(cell, value, object);
        }
    }

    /** Starts to log writes to the flow's own cells, as {@link World#checkpoint} does for the shared ones. */
    void checkpointLocals() {
        undoable = true;
    }

    void releaseLocals() {
        undoable = false;
        localLog = null;
    }

    void undoLocals() {
        if (localLog != null) {
            localLog.rollBack(fiber.locals);
        }
        releaseLocals();
    }

    /** Counts a visit. The turn stamp is the number of turns plus one, so that 0 means never visited. */
    void visit(int counter) {
        if (!readOnly) {
            writeInt(layout.visits(counter), visits(counter) + 1);
            writeInt(layout.turnStamp(counter), readInt(layout.turns()) + 1);
        }
    }

    /** A count that was 0 gets this turn as its last visit, and one that becomes 0 has never been visited. */
    public void setVisits(int counter, int count) {
        if (count == 0 || visits(counter) == 0) {
            writeInt(layout.turnStamp(counter), count == 0 ? 0 : readInt(layout.turns()) + 1);
        }
        writeInt(layout.visits(counter), count);
    }

    public int visits(int counter) {
        return readInt(layout.visits(counter));
    }

    public int turnsSince(int counter) {
        int stamp = readInt(layout.turnStamp(counter));
        return stamp == 0 ? -1 : readInt(layout.turns()) + 1 - stamp;
    }

    public void countTurn() {
        writeInt(layout.turns(), readInt(layout.turns()) + 1);
    }

    public long now() {
        return Values.ofTime(read(layout.clock()));
    }
}
