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

/** Draws an arrow from whatever can write a cell to each knot that sleeps on it. */
final class WakeEdges {
    private final WriterAnalysis influences;
    private final Bytecode bytecode;
    private final ChartBuilder sketch;

    WakeEdges(WriterAnalysis influences, ChartBuilder sketch) {
        this.influences = influences;
        this.bytecode = influences.bytecode();
        this.sketch = sketch;
    }

    void draw() {
        Map<Integer, Set<Integer>> sleepersByCell = new TreeMap<>();
        for (SleepSite sleep : bytecode.sleeps()) {
            if (sleep.condition() != Bytecode.NONE) {
                for (int cell : influences.reads().cells(sleep.condition())) {
                    sleepersByCell
                            .computeIfAbsent(cell, unused -> new TreeSet<>())
                            .add(sketch.nodeAt(sleep.resume()));
                }
            }
        }
        sleepersByCell.forEach((cell, sleepers) -> join(wakersOf(cell), sleepers, CellNames.of(bytecode, cell)));
    }

    private Set<Integer> wakersOf(int cell) {
        Set<Integer> wakers = new TreeSet<>();
        influences
                .outsideWriterOf(cell)
                .ifPresent(outsider -> wakers.add(sketch.node(Shape.CAUSE, outsider.description())));
        if (!influences.isLocal(cell)) {
            for (int writer : influences.writersOf(cell)) {
                wakers.add(sketch.nodeAt(writer));
            }
        }
        return wakers;
    }

    /** Where it saves arrows, they meet at a node for the cell, which keeps their number in step with the story's size. */
    private void join(Set<Integer> wakers, Set<Integer> sleepers, String cell) {
        if ((long) wakers.size() * sleepers.size() > wakers.size() + sleepers.size()) {
            int hub = sketch.node(Shape.CAUSE, cell);
            wakers.forEach(waker -> sketch.arrow(waker, hub, EdgeKind.WAKE));
            sleepers.forEach(sleeper -> sketch.arrow(hub, sleeper, EdgeKind.WAKE));
            return;
        }
        for (int waker : wakers) {
            for (int sleeper : sleepers) {
                sketch.arrow(waker, sleeper, EdgeKind.WAKE).add(cell);
            }
        }
    }
}
