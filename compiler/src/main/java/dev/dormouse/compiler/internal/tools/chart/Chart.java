package dev.dormouse.compiler.internal.tools.chart;

import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.runtime.Program;
import java.util.List;

/** A story as a graph, in source order. */
public record Chart(List<Node> nodes, List<Edge> edges) {
    /**
     * Charts a story.
     *
     * @param stitches whether each stitch has a node of its own, or is part of its knot's
     */
    public static Chart of(Program program, boolean stitches) {
        WriterAnalysis writerAnalysis = new WriterAnalysis(program);
        ChartBuilder builder = new ChartBuilder(writerAnalysis, stitches);
        new DivertEdges(writerAnalysis, builder).addEdges();
        new WakeEdges(writerAnalysis, builder).addEdges();
        return builder.finish();
    }

    /**
     * A node.
     *
     * @param id how edges refer to it
     * @param sleeps whether a flow can sleep in it
     * @param ends whether it has an {@code -> END}
     */
    public record Node(int id, Shape shape, String name, boolean sleeps, boolean ends) {}

    /** What a node stands for. */
    public enum Shape {
        /** The top of the story, or a {@code #@player} knot. */
        START,
        KNOT,
        /** Shown only if it can wake a flow, start or stop one, or give a divert target, or if it runs when one ends. */
        FUNCTION,
        /**
         * The game, time or the players; or a cell with so many writers and sleepers that their edges are routed
         * through it.
         */
        CAUSE
    }

    /**
     * An edge.
     *
     * @param cells for a wake, the cells that cause it
     */
    public record Edge(int from, int to, EdgeKind kind, List<String> cells) {}

    /** What an edge stands for. */
    public enum EdgeKind {
        DIVERT("divert"),
        TUNNEL("tunnel"),
        THREAD("thread"),
        CALL("call"),
        /** The source uses the destination as a divert target value, which it may divert to later. */
        VALUE("value"),
        SPAWN("spawn"),
        STOP("stop"),
        /** By {@code INTERRUPT_WHEN} or {@code DIVERT_WHEN}. */
        INTERRUPT("interrupt"),
        ON_STOP("on stop"),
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
