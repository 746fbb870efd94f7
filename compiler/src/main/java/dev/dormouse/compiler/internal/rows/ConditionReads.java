package dev.dormouse.compiler.internal.rows;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Rows;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntRBTreeSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The cells that each condition may read, with the globals that may stand behind its {@code ref} parameters.
 *
 * <p>Rows and temps are the nodes of one graph, and cells propagate along its edges. A search for each condition would
 * take quadratic time, so each cell is propagated once, and a node stops collecting at {@link #CELL_LIMIT} cells.
 */
public final class ConditionReads {
    /** How many cells {@link #firstCells} returns at most. */
    public static final int CELL_LIMIT = 33;

    private final int[] rowOfCondition;
    private final int cellCount;
    private final RefAnalysis references;
    private final int firstTemp;
    private final IntMultimap successors = new IntMultimap();
    private final IntMultimap predecessors = new IntMultimap();
    private final IntMultimap ownCells = new IntMultimap();
    private final IntMultimap owners = new IntMultimap();
    private final IntMultimap firstCells = new IntMultimap();

    ConditionReads(Bytecode bytecode, Rows rows, RefAnalysis references) {
        rowOfCondition = rows.ofCondition();
        this.references = references;
        firstTemp = rows.rows().size();
        cellCount = bytecode.cells().size();
        for (int row = 0; row < rows.rows().size(); row++) {
            for (int cell : rows.rows().get(row).reads()) {
                addOwnCell(row, cell);
            }
            for (int included : rows.rows().get(row).includes()) {
                addEdge(included, row);
            }
        }
        addReferences(bytecode);
        for (int cell = 0; cell < cellCount; cell++) {
            propagate(cell);
        }
    }

    /** What a condition may read, ascending, but no more than {@link #CELL_LIMIT} cells. */
    public int[] firstCells(int condition) {
        return firstCells.of(rowOfCondition[condition]).toIntArray();
    }

    /** All that a condition may read, ascending. */
    public int[] cells(int condition) {
        int[] first = firstCells(condition);
        return first.length < CELL_LIMIT ? first : cellsReaching(rowOfCondition[condition]);
    }

    /** The globals that may be passed for a scope's {@code ref} parameter, ascending. */
    public int[] cellsBehindTemp(int scope, int slot) {
        return cellsReaching(firstTemp + references.temp(scope, slot));
    }

    private int[] cellsReaching(int end) {
        IntRBTreeSet cells = new IntRBTreeSet();
        predecessors.closure(IntList.of(end)).stream().forEach(node -> cells.addAll(ownCells.of(node)));
        return cells.toIntArray();
    }

    /** The cells that a row or a temp has itself. Temps are numbered after the rows. */
    public int[] ownCellsOf(int node) {
        return ownCells.of(node).toIntArray();
    }

    /** The rows and temps that it gets any other cells from. */
    public int[] sourcesOf(int node) {
        return predecessors
                .of(node)
                .intStream()
                .filter(source -> !firstCells.of(source).isEmpty())
                .toArray();
    }

    /** The conditions that may read any cell that passes a test. */
    public BitSet conditionsReading(IntPredicate test) {
        IntArrayList readers = new IntArrayList();
        for (int cell = 0; cell < cellCount; cell++) {
            if (!owners.of(cell).isEmpty() && test.test(cell)) {
                readers.addAll(owners.of(cell));
            }
        }
        BitSet reached = successors.closure(readers);
        BitSet conditions = new BitSet();
        for (int condition = 0; condition < rowOfCondition.length; condition++) {
            if (reached.get(rowOfCondition[condition])) {
                conditions.set(condition);
            }
        }
        return conditions;
    }

    private void addReferences(Bytecode bytecode) {
        Graph passEdges = references.passEdges();
        for (int edge = 0; edge < passEdges.size(); edge++) {
            addEdge(firstTemp + passEdges.source(edge), firstTemp + passEdges.target(edge));
        }
        for (int address = 0; address < bytecode.code().length; address = bytecode.next(address)) {
            if (bytecode.opcodeAt(address) == Opcode.REF_GLOBAL && references.receiver(address) != NONE) {
                addOwnCell(firstTemp + references.receiver(address), bytecode.code()[address + 1]);
            }
        }
        for (int index = 0; index < rowOfCondition.length; index++) {
            Condition condition = bytecode.conditions().get(index);
            for (int address = condition.start(); address < condition.end(); address = bytecode.next(address)) {
                Opcode opcode = bytecode.opcodeAt(address);
                if (opcode == Opcode.GET_TEMP || opcode == Opcode.REF_TEMP) {
                    addEdge(firstTemp + references.tempAt(address), rowOfCondition[index]);
                }
            }
        }
    }

    private void addOwnCell(int node, int cell) {
        ownCells.add(node, cell);
        owners.add(cell, node);
    }

    private void addEdge(int from, int to) {
        successors.add(from, to);
        predecessors.add(to, from);
    }

    /** The successors of a full node are full too, so the search may stop there. */
    private void propagate(int cell) {
        IntArrayList worklist = new IntArrayList(owners.of(cell));
        while (!worklist.isEmpty()) {
            int node = worklist.popInt();
            IntList held = firstCells.of(node);
            if (held.isEmpty() || (held.size() < CELL_LIMIT && held.getInt(held.size() - 1) != cell)) {
                firstCells.add(node, cell);
                worklist.addAll(successors.of(node));
            }
        }
    }

    /** A multimap from small ints, which are dense, to ints. */
    private static final class IntMultimap {
        private final List<@Nullable IntList> lists = new ArrayList<>();

        void add(int key, int value) {
            while (lists.size() <= key) {
                lists.add(null);
            }
            IntList list = lists.get(key);
            if (list == null) {
                list = new IntArrayList(2);
                lists.set(key, list);
            }
            list.add(value);
        }

        IntList of(int key) {
            IntList list = key < lists.size() ? lists.get(key) : null;
            return list == null ? IntList.of() : list;
        }

        /** The start keys and every key reachable from them. */
        BitSet closure(IntList starts) {
            BitSet reached = new BitSet();
            IntArrayList worklist = new IntArrayList(starts);
            while (!worklist.isEmpty()) {
                int key = worklist.popInt();
                if (!reached.get(key)) {
                    reached.set(key);
                    worklist.addAll(of(key));
                }
            }
            return reached;
        }
    }
}
