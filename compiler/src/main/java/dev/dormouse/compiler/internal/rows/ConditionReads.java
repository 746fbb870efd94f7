package dev.dormouse.compiler.internal.rows;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Rows;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntRBTreeSet;
import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * The cells that each condition may read, with the globals that may stand behind its {@code ref} parameters.
 *
 * <p>Rows and temps are the nodes of one graph, along which cells are handed on. Following it afresh for each condition
 * would take quadratic time, so each cell is spread once, and a node stops taking cells when it has many.
 */
public final class ConditionReads {
    /** How many cells {@link #firstCells} gives at most. */
    public static final int CELL_LIMIT = 33;

    private final int[] rowOfCondition;
    private final int cellCount;
    private final Relation heirs = new Relation();
    private final Relation donors = new Relation();
    private final Relation ownCells = new Relation();
    private final Relation owners = new Relation();
    private final Relation firstCells = new Relation();

    ConditionReads(Bytecode bytecode, Rows rows, RefAnalysis references) {
        rowOfCondition = rows.ofCondition();
        cellCount = bytecode.cells().size();
        for (int row = 0; row < rows.rows().size(); row++) {
            for (int cell : rows.rows().get(row).reads()) {
                own(row, cell);
            }
            for (int included : rows.rows().get(row).includes()) {
                handOn(included, row);
            }
        }
        addReferences(bytecode, references, rows.rows().size());
        for (int cell = 0; cell < cellCount; cell++) {
            spread(cell);
        }
    }

    /** What a condition may read, ascending, but no more than {@link #CELL_LIMIT} cells. */
    public int[] firstCells(int condition) {
        return firstCells.of(rowOfCondition[condition]).toIntArray();
    }

    /** All that a condition may read, ascending. */
    public int[] cells(int condition) {
        int[] first = firstCells(condition);
        if (first.length < CELL_LIMIT) {
            return first;
        }
        IntRBTreeSet cells = new IntRBTreeSet();
        for (int node : donors.closure(IntList.of(rowOfCondition[condition]))) {
            cells.addAll(ownCells.of(node));
        }
        return cells.toIntArray();
    }

    /** The conditions that may read any cell that passes a test. */
    public BitSet conditionsReading(IntPredicate test) {
        IntArrayList readers = new IntArrayList();
        for (int cell = 0; cell < cellCount; cell++) {
            if (!owners.of(cell).isEmpty() && test.test(cell)) {
                readers.addAll(owners.of(cell));
            }
        }
        IntOpenHashSet reached = heirs.closure(readers);
        BitSet conditions = new BitSet();
        for (int condition = 0; condition < rowOfCondition.length; condition++) {
            conditions.set(condition, reached.contains(rowOfCondition[condition]));
        }
        return conditions;
    }

    private void addReferences(Bytecode bytecode, RefAnalysis references, int firstTemp) {
        Graph travels = references.travels();
        for (int edge = 0; edge < travels.size(); edge++) {
            handOn(firstTemp + travels.source(edge), firstTemp + travels.target(edge));
        }
        for (int address = 0; address < bytecode.code().length; address = bytecode.next(address)) {
            if (bytecode.opcodeAt(address) == Opcode.REF_GLOBAL && references.receiver(address) != NONE) {
                own(firstTemp + references.receiver(address), bytecode.code()[address + 1]);
            }
        }
        for (int index = 0; index < rowOfCondition.length; index++) {
            Condition condition = bytecode.conditions().get(index);
            for (int address = condition.start(); address < condition.end(); address = bytecode.next(address)) {
                Opcode opcode = bytecode.opcodeAt(address);
                if (opcode == Opcode.GET_TEMP || opcode == Opcode.REF_TEMP) {
                    handOn(firstTemp + references.tempAt(address), rowOfCondition[index]);
                }
            }
        }
    }

    private void own(int node, int cell) {
        ownCells.add(node, cell);
        owners.add(cell, node);
    }

    private void handOn(int donor, int heir) {
        heirs.add(donor, heir);
        donors.add(heir, donor);
    }

    /** The heirs of a full node are full too, so the search may stop there. */
    private void spread(int cell) {
        IntArrayList waiting = new IntArrayList(owners.of(cell));
        while (!waiting.isEmpty()) {
            int node = waiting.popInt();
            IntList held = firstCells.of(node);
            if (held.isEmpty() || (held.size() < CELL_LIMIT && held.getInt(held.size() - 1) != cell)) {
                firstCells.add(node, cell);
                waiting.addAll(heirs.of(node));
            }
        }
    }

    /** A list of numbers for each number. */
    private static final class Relation {
        private final Int2ObjectOpenHashMap<IntList> lists = new Int2ObjectOpenHashMap<>();

        void add(int key, int value) {
            lists.computeIfAbsent(key, unused -> new IntArrayList(2)).add(value);
        }

        IntList of(int key) {
            return lists.getOrDefault(key, IntList.of());
        }

        /** The starts, and all that they lead to. */
        IntOpenHashSet closure(IntList starts) {
            IntOpenHashSet reached = new IntOpenHashSet();
            IntArrayList waiting = new IntArrayList(starts);
            while (!waiting.isEmpty()) {
                int key = waiting.popInt();
                if (reached.add(key)) {
                    waiting.addAll(of(key));
                }
            }
            return reached;
        }
    }
}
