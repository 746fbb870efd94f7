package dev.dormouse.cli.tools.inspect;

import dev.dormouse.cli.text.SafeText;
import dev.dormouse.compiler.internal.tools.chart.Chart;
import java.util.List;

/** The colours and labels of a chart, which are the same in every format. No meaning rests on colour alone. */
final class ChartStyle {
    static final String INK = "#333333";
    static final String WAKE = "#c2410c";
    static final String FLOWS = "#15803d";

    private static final int CELLS_SHOWN = 3;

    private ChartStyle() {}

    static String fill(Chart.Node node) {
        if (node.shape() == Chart.Shape.CAUSE) {
            return "#ffedd5";
        }
        return node.sleeps() ? "#dbeafe" : "#f5f5f4";
    }

    static String colour(Chart.EdgeKind way) {
        return switch (way) {
            case WAKE, INTERRUPT -> WAKE;
            case SPAWN, STOP, ON_STOP -> FLOWS;
            default -> INK;
        };
    }

    /** The lines of a node's label, with no control characters. */
    static List<String> label(Chart.Node node) {
        String name = SafeText.of(node.name()) + (node.shape() == Chart.Shape.FUNCTION ? "()" : "");
        return node.sleeps() ? List.of(name, "(sleeps)") : List.of(name);
    }

    /** The lines of an arrow's label, likewise; none for a plain divert. */
    static List<String> label(Chart.Edge edge) {
        List<String> cells = edge.cells().stream().map(SafeText::of).toList();
        return switch (edge.kind()) {
            case DIVERT -> List.of();
            case VALUE -> List.of("as a value");
            case WAKE ->
                cells.size() > CELLS_SHOWN
                        ? List.of(cells.get(0), cells.get(1), "and " + (cells.size() - 2) + " more")
                        : cells;
            default -> List.of(edge.kind().spelling());
        };
    }
}
