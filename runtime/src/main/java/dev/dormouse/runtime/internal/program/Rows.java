package dev.dormouse.runtime.internal.program;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Arrays;
import java.util.List;

/**
 * The cells that each condition and function may read and write.
 *
 * <p>Listed in full, the rows of a long chain of calls would take quadratic space. So a row lists only its own cells
 * and the rows that it includes, and the full set is collected on demand.
 *
 * @param ofCondition for each condition, its index in {@code rows}
 * @param ofPlace for each place, the row of calling it as a function; {@link Bytecode#NONE} if it is neither a function
 *     nor ever called as one
 */
public record Rows(List<Row> rows, int[] ofCondition, int[] ofPlace) {

    /**
     * One row. A global that is passed by {@code ref} belongs to the row of the code that passes it.
     *
     * @param includes other rows, which may include this one in turn
     * @param pure whether it and all the rows that it includes are free of side effects. Counting a visit to a function
     *     is allowed, since a check skips that.
     */
    public record Row(int[] reads, int[] writes, int[] includes, boolean pure) {}

    /** All the cells that a row may read, ascending. */
    public int[] reads(int row) {
        return gather(row, true);
    }

    /** All the cells that a row may write, ascending. */
    public int[] writes(int row) {
        return gather(row, false);
    }

    private int[] gather(int root, boolean reading) {
        IntOpenHashSet cells = new IntOpenHashSet();
        IntOpenHashSet seen = IntOpenHashSet.of(root);
        IntArrayList worklist = IntArrayList.of(root);
        while (!worklist.isEmpty()) {
            Row row = rows.get(worklist.popInt());
            for (int cell : reading ? row.reads() : row.writes()) {
                cells.add(cell);
            }
            for (int included : row.includes()) {
                if (seen.add(included)) {
                    worklist.push(included);
                }
            }
        }
        int[] sorted = cells.toIntArray();
        Arrays.sort(sorted);
        return sorted;
    }
}
