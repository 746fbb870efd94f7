package dev.dormouse.cli.tools.inspect;

import dev.dormouse.cli.console.Console;
import dev.dormouse.compiler.internal.tools.chart.Chart;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes a chart as a Mermaid flowchart. */
public final class MermaidWriter {
    /**
     * Mermaid reads a label as HTML, Markdown, a formula or an icon's name, so punctuation is escaped as numeric
     * entities. An underscore or a dot between two letters is harmless, and stays.
     */
    private static final Pattern SIGN =
            Pattern.compile("(?!(?<=[\\p{L}\\p{N}])[_.](?=[\\p{L}\\p{N}]))[^\\p{L}\\p{N}\\p{M} ()]");

    private MermaidWriter() {}

    public static void print(Chart chart, Console console) {
        console.print("flowchart TD\n");
        for (Chart.Node node : chart.nodes()) {
            console.print("  n" + node.id() + box(node) + "\n");
        }
        Map<String, StringJoiner> linksByColour = new TreeMap<>();
        for (int link = 0; link < chart.edges().size(); link++) {
            Chart.Edge edge = chart.edges().get(link);
            List<String> label = ChartStyle.label(edge);
            String text = label.isEmpty() ? "" : "|" + quote(label) + "|";
            console.print("  n" + edge.from() + " " + arrow(edge.kind()) + text + " n" + edge.to() + "\n");
            if (!ChartStyle.colour(edge.kind()).equals(ChartStyle.INK)) {
                linksByColour
                        .computeIfAbsent(ChartStyle.colour(edge.kind()), unused -> new StringJoiner(","))
                        .add(Integer.toString(link));
            }
        }
        linksByColour.forEach((colour, links) ->
                console.print("  linkStyle " + links + " stroke:" + colour + ",stroke-width:1.5px\n"));
        printStyles(chart, console);
    }

    private static void printStyles(Chart chart, Console console) {
        Map<String, StringJoiner> nodesByStyle = new TreeMap<>();
        for (Chart.Node node : chart.nodes()) {
            String style = "fill:" + ChartStyle.fill(node) + ",stroke:" + ChartStyle.INK + ",color:" + ChartStyle.INK
                    + (node.ends() ? ",stroke-width:4px" : "");
            nodesByStyle.computeIfAbsent(style, unused -> new StringJoiner(",")).add("n" + node.id());
        }
        int index = 0;
        for (Map.Entry<String, StringJoiner> style : nodesByStyle.entrySet()) {
            console.print("  classDef look" + index + " " + style.getKey() + "\n");
            console.print("  class " + style.getValue() + " look" + index++ + "\n");
        }
    }

    private static String box(Chart.Node node) {
        String label = quote(ChartStyle.label(node));
        return switch (node.shape()) {
            case START -> "([" + label + "])";
            case KNOT -> "(" + label + ")";
            case FUNCTION -> "[" + label + "]";
            case CAUSE -> "{{" + label + "}}";
        };
    }

    private static String arrow(Chart.EdgeKind way) {
        return switch (way) {
            case WAKE, VALUE, CALL -> "-.->";
            case STOP -> "--x";
            default -> "-->";
        };
    }

    private static String quote(List<String> lines) {
        return lines.stream()
                .map(line ->
                        SIGN.matcher(line).replaceAll(sign -> "#" + sign.group().codePointAt(0) + ";"))
                .collect(Collectors.joining("<br>", "\"", "\""));
    }
}
