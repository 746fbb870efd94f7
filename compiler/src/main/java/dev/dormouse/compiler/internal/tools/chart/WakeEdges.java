package dev.dormouse.compiler.internal.tools.chart;

import dev.dormouse.compiler.internal.rows.ConditionReads;
import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.compiler.internal.tools.chart.Chart.EdgeKind;
import dev.dormouse.compiler.internal.tools.chart.Chart.Shape;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellNames;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.SleepSite;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Adds an edge from whatever can write a cell to each knot that sleeps on it, or that an interrupt on it runs. */
final class WakeEdges {
    private final WriterAnalysis writerAnalysis;
    private final Bytecode bytecode;
    private final ChartBuilder builder;
    private final Map<Integer, Set<Integer>> waitersByCell = new TreeMap<>();
    private final Map<Integer, Integer> functionOfRow = new HashMap<>();
    private final BitSet queued = new BitSet();
    private final IntArrayList worklist = new IntArrayList();

    WakeEdges(WriterAnalysis writerAnalysis, ChartBuilder builder) {
        this.writerAnalysis = writerAnalysis;
        this.bytecode = writerAnalysis.bytecode();
        this.builder = builder;
        int[] rows = writerAnalysis.inference().rows().ofPlace();
        for (int place = 0; place < rows.length; place++) {
            functionOfRow.putIfAbsent(rows[place], bytecode.places().get(place).address());
        }
    }

    void addEdges() {
        for (SleepSite sleep : bytecode.sleeps()) {
            if (sleep.condition() != Bytecode.NONE) {
                addWaiter(sleep.condition(), builder.nodeAt(sleep.resume()));
            }
        }
        for (int index = 0; index < bytecode.conditions().size(); index++) {
            Condition condition = bytecode.conditions().get(index);
            if (condition.kind() == Condition.Kind.INTERRUPT) {
                int arming = condition.start() - Opcode.INTERRUPT_WHEN.length();
                int knot = writerAnalysis.inference().constantTargetOf(arming);
                addWaiter(
                        index,
                        builder.nodeAt(
                                knot < 0 ? arming : bytecode.places().get(knot).address()));
            }
        }
        while (!worklist.isEmpty()) {
            int row = worklist.popInt();
            addReads(row, nodeOfRow(row));
        }
        waitersByCell.forEach((cell, waiters) -> join(wakersOf(cell), waiters, CellNames.of(bytecode, cell)));
    }

    /** A condition that reads many cells is woken through its functions, so that each is drawn once for all callers. */
    private void addWaiter(int condition, int node) {
        int[] cells = writerAnalysis.reads().firstCells(condition);
        if (cells.length < ConditionReads.CELL_LIMIT) {
            addCells(cells, node);
        } else {
            addReads(writerAnalysis.inference().rows().ofCondition()[condition], node);
        }
    }

    private void addReads(int row, int node) {
        addCells(writerAnalysis.reads().ownCellsOf(row), node);
        for (int source : writerAnalysis.reads().sourcesOf(row)) {
            if (nodeOfRow(source) != node) {
                builder.edge(nodeOfRow(source), node, EdgeKind.WAKE);
            }
            if (!queued.get(source)) {
                queued.set(source);
                worklist.push(source);
            }
        }
    }

    private void addCells(int[] cells, int node) {
        for (int cell : cells) {
            waitersByCell.computeIfAbsent(cell, unused -> new TreeSet<>()).add(node);
        }
    }

    private int nodeOfRow(int row) {
        Integer function = functionOfRow.get(row);
        return function == null ? builder.node(Shape.CAUSE, "read indirectly") : builder.nodeAt(function);
    }

    private Set<Integer> wakersOf(int cell) {
        Set<Integer> wakers = new TreeSet<>();
        writerAnalysis
                .outsideWriterOf(cell)
                .ifPresent(writer -> wakers.add(builder.node(Shape.CAUSE, writer.description())));
        if (!writerAnalysis.isLocal(cell)) {
            for (int writer : writerAnalysis.writersOf(cell)) {
                wakers.add(builder.nodeAt(writer));
            }
        }
        return wakers;
    }

    /**
     * Routes the edges through a node for the cell when that takes fewer, so their number stays linear in the story's
     * size.
     */
    private void join(Set<Integer> wakers, Set<Integer> sleepers, String cell) {
        if ((long) wakers.size() * sleepers.size() > wakers.size() + sleepers.size()) {
            int hub = builder.node(Shape.CAUSE, cell);
            wakers.forEach(waker -> builder.edge(waker, hub, EdgeKind.WAKE));
            sleepers.forEach(sleeper -> builder.edge(hub, sleeper, EdgeKind.WAKE));
            return;
        }
        for (int waker : wakers) {
            for (int sleeper : sleepers) {
                builder.edge(waker, sleeper, EdgeKind.WAKE).add(cell);
            }
        }
    }
}
