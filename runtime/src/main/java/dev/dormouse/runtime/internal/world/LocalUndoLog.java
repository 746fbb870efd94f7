package dev.dormouse.runtime.internal.world;

import dev.dormouse.runtime.internal.value.Values;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;

/** What a flow's own cells held before a look-ahead wrote to them. */
public final class LocalUndoLog {
    private final UndoLog log = new UndoLog();

    /** A loop may write one cell millions of times, and only the first write is logged. */
    private final IntOpenHashSet logged = new IntOpenHashSet(4);

    public void beforeWrite(LocalCells locals, int cell) {
        if (logged.add(cell)) {
            int own = locals.find(cell);
            log.add(cell, own < 0 ? Values.UNDECLARED : locals.value(own), own < 0 ? null : locals.object(own));
        }
    }

    public void rollBack(LocalCells locals) {
        log.rollBack(locals);
    }
}
