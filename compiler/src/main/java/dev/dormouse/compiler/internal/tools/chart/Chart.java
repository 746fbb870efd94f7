package dev.dormouse.compiler.internal.tools.chart;

import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.runtime.Program;
import java.util.List;

/** A story as boxes and arrows, in the order of its source. */
public record Chart(List<Node> nodes, List<Edge> edges) {
    /**
     * Charts a story.
     *
     * @param stitches whether each stitch has a node of its own, or is part of its knot's
     */
    public static Chart of(Program program, boolean stitches) {
        WriterAnalysis influences = new WriterAnalysis(program);
        ChartBuilder sketch = new ChartBuilder(influences, stitches);
        new DivertEdges(influences, sketch).draw();
        new WakeEdges(influences, sketch).draw();
        return sketch.finish();
    }

    /**
     * A box.
     *
     * @param id what edges know it by
     * @param sleeps whether a flow can sleep in it
     * @param ends whether it has an {@code -> END}
     */
    public record Node(int id, Shape shape, String name, boolean sleeps, boolean ends) {}

    /** What a node stands for. */
    public enum Shape {
        /** The top of the story, or a {@code #@player} knot. */
        START,
        KNOT,
        /** Shown only if it can wake a flow, start or stop one, or give a divert target. */
        FUNCTION,
        /** The game, time or the players; or a cell that so many write and wait for that they meet at it. */
        CAUSE
    }

    /**
     * An arrow.
     *
     * @param cells for a wake, what it goes through
     */
    public record Edge(int from, int to, EdgeKind kind, List<String> cells) {}

    /** What an arrow stands for. */
    public enum EdgeKind {
        DIVERT("divert"),
        TUNNEL("tunnel"),
        THREAD("thread"),
        CALL("call"),
        /** The one takes the other as a divert target, to be gone to later. */
        VALUE("value"),
        SPAWN("spawn"),
        STOP("stop"),
        WAKE("wake");

        private final String spelling;

        EdgeKind(String spelling) {
            this.spelling = spelling;
        }

        /** The word on the edge. */
        public String spelling() {
            return spelling;
        }
    }
}
