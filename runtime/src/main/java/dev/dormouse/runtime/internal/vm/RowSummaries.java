package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellLayout;
import dev.dormouse.runtime.internal.program.Rows;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * For each row, the cells that the scheduler must know of before a flow waits on it: flow-local cells, signals, the clock
 * and the flow's name. Each is passed up from the rows that name it, so the cost does not grow with conditions × functions reached.
 */
final class RowSummaries {
    private final Int2ObjectOpenHashMap<IntArrayList> byRow = new Int2ObjectOpenHashMap<>();

    RowSummaries(Executable program) {
        List<Rows.Row> rows = program.rows().rows();
        CellLayout layout = program.layout();
        Int2ObjectOpenHashMap<IntArrayList> readers = new Int2ObjectOpenHashMap<>();
        Int2ObjectOpenHashMap<IntArrayList> includers = new Int2ObjectOpenHashMap<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int cell : rows.get(row).reads()) {
                if (program.isLocal(cell)
                        || cell == layout.clock()
                        || cell == layout.flowName()
                        || layout.externalOf(cell) != Bytecode.NONE) {
                    listAt(readers, cell).add(row);
                }
            }
            for (int included : rows.get(row).includes()) {
                listAt(includers, included).add(row);
            }
        }
        int[] cells = readers.keySet().toIntArray();
        Arrays.sort(cells);
        for (int cell : cells) {
            IntArrayList waiting = readers.get(cell);
            while (!waiting.isEmpty()) {
                int row = waiting.popInt();
                IntArrayList summary = listAt(byRow, row);
                if (summary.isEmpty() || summary.topInt() != cell) {
                    summary.add(cell);
                    waiting.addAll(listAt(includers, row));
                }
            }
        }
    }

    private static IntArrayList listAt(Int2ObjectOpenHashMap<IntArrayList> lists, int key) {
        IntArrayList list = lists.get(key);
        if (list == null) {
            list = new IntArrayList(1);
            lists.put(key, list);
        }
        return list;
    }

    /** Ascending. */
    int[] of(int row) {
        IntArrayList summary = byRow.get(row);
        return summary == null ? new int[0] : summary.toIntArray();
    }
}
