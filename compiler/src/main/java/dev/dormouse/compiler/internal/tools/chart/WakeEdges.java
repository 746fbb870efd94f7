package dev.dormouse.compiler.internal.tools.chart;

import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.compiler.internal.tools.chart.Chart.EdgeKind;
import dev.dormouse.compiler.internal.tools.chart.Chart.Shape;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellNames;
import dev.dormouse.runtime.internal.program.SleepSite;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Adds an edge from whatever can write a cell to each knot that sleeps on it. */
final class WakeEdges {
    private final WriterAnalysis writerAnalysis;
    private final Bytecode bytecode;
    private final ChartBuilder builder;

    WakeEdges(WriterAnalysis writerAnalysis, ChartBuilder builder) {
        this.writerAnalysis = writerAnalysis;
        this.bytecode = writerAnalysis.bytecode();
        this.builder = builder;
    }

    void addEdges() {
        Map<Integer, Set<Integer>> sleepersByCell = new TreeMap<>();
        for (SleepSite sleep : bytecode.sleeps()) {
            if (sleep.condition() != Bytecode.NONE) {
                for (int cell : writerAnalysis.reads().cells(sleep.condition())) {
                    sleepersByCell
                            .computeIfAbsent(cell, unused -> new TreeSet<>())
                            .add(builder.nodeAt(sleep.resume()));
                }
            }
        }
        sleepersByCell.forEach((cell, sleepers) -> join(wakersOf(cell), sleepers, CellNames.of(bytecode, cell)));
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
