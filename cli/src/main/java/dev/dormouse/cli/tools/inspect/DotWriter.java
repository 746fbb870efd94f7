package dev.dormouse.cli.tools.inspect;

import dev.dormouse.cli.console.Console;
import dev.dormouse.compiler.internal.tools.chart.Chart;
import java.util.List;
import java.util.stream.Collectors;

/** Writes a chart for Graphviz. */
public final class DotWriter {
    private DotWriter() {}

    public static void print(Chart chart, Console console) {
        console.print("digraph story {\n");
        console.print("  node [shape=box, style=\"rounded,filled\", fontname=Helvetica, fontsize=12];\n");
        console.print("  edge [color=\"" + ChartStyle.INK + "\", fontname=Helvetica, fontsize=10];\n");
        for (Chart.Node node : chart.nodes()) {
            console.print("  n" + node.id() + " [label=" + quote(ChartStyle.label(node)) + ", fillcolor=\""
                    + ChartStyle.fill(node) + "\"" + shape(node) + (node.ends() ? ", peripheries=2" : "") + "];\n");
        }
        for (Chart.Edge edge : chart.edges()) {
            console.print("  n" + edge.from() + " -> n" + edge.to() + attributes(edge) + ";\n");
        }
        console.print("}\n");
    }

    private static String shape(Chart.Node node) {
        return switch (node.shape()) {
            case START -> ", shape=ellipse";
            case KNOT -> "";
            case FUNCTION -> ", style=filled";
            case CAUSE -> ", shape=hexagon, style=filled";
        };
    }

    private static String attributes(Chart.Edge edge) {
        if (edge.kind() == Chart.EdgeKind.DIVERT) {
            return "";
        }
        String style = switch (edge.kind()) {
            case WAKE -> ", style=dashed";
            case VALUE, CALL -> ", style=dotted";
            case STOP -> ", arrowhead=tee";
            default -> "";
        };
        String colour = "\"" + ChartStyle.colour(edge.kind()) + "\"";
        return " [label=" + quote(ChartStyle.label(edge)) + ", color=" + colour + ", fontcolor=" + colour + style + "]";
    }

    /** Graphviz reads entities even in a quoted label. */
    private static String quote(List<String> lines) {
        return lines.stream()
                .map(line -> line.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;"))
                .collect(Collectors.joining("\\n", "\"", "\""));
    }
}
