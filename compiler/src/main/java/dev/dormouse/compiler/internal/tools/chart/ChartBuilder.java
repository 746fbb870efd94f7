package dev.dormouse.compiler.internal.tools.chart;

import dev.dormouse.compiler.internal.rows.RowInference;
import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.compiler.internal.tools.chart.Chart.Edge;
import dev.dormouse.compiler.internal.tools.chart.Chart.EdgeKind;
import dev.dormouse.compiler.internal.tools.chart.Chart.Node;
import dev.dormouse.compiler.internal.tools.chart.Chart.Shape;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Place;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Builds a chart, keeping each node and each edge once. */
final class ChartBuilder {
    private record NodeKey(Shape shape, String name) {}

    private record EdgeKey(int from, int to, EdgeKind kind) {}

    final BitSet sleeping = new BitSet();
    final BitSet ending = new BitSet();

    private final RowInference inference;
    private final int[] nodeOfScope;
    private final List<NodeKey> keys = new ArrayList<>();
    private final Map<NodeKey, Integer> ids = new HashMap<>();
    private final BitSet starts = new BitSet();
    private final Map<EdgeKey, Set<String>> edgeLabels = new LinkedHashMap<>();

    ChartBuilder(WriterAnalysis writerAnalysis, boolean stitches) {
        Bytecode bytecode = writerAnalysis.bytecode();
        inference = writerAnalysis.inference();
        nodeOfScope = new int[bytecode.scopes().size()];
        starts.set(node(Shape.START, bytecode.sourceMap().files().get(0)));
        for (Place place : bytecode.places()) {
            if (place.kind() != Place.Kind.LABEL) {
                boolean folded = place.parent() != Bytecode.NONE && !stitches;
                Place shown = folded ? bytecode.places().get(place.parent()) : place;
                int node = node(shown.kind() == Place.Kind.FUNCTION ? Shape.FUNCTION : Shape.KNOT, shown.path());
                nodeOfScope[inference.scopeOf(place.address())] = node;
                if (place.player()) {
                    starts.set(node);
                }
            }
        }
    }

    int node(Shape shape, String name) {
        return ids.computeIfAbsent(new NodeKey(shape, name), key -> {
            keys.add(key);
            return keys.size() - 1;
        });
    }

    int nodeAt(int address) {
        return nodeOfScope[inference.scopeOf(address)];
    }

    /** Adds an edge if it is new, and returns its mutable set of labels. */
    Set<String> edge(int from, int to, EdgeKind kind) {
        return edgeLabels.computeIfAbsent(new EdgeKey(from, to, kind), unused -> new LinkedHashSet<>());
    }

    Chart finish() {
        BitSet shown = shownNodes();
        List<Node> nodes = new ArrayList<>();
        shown.stream().forEach(id -> {
            Shape shape = starts.get(id) ? Shape.START : keys.get(id).shape();
            nodes.add(new Node(id, shape, keys.get(id).name(), sleeping.get(id), ending.get(id)));
        });
        List<Edge> edges = new ArrayList<>();
        edgeLabels.forEach((edge, cells) -> {
            if (shown.get(edge.from()) && shown.get(edge.to())) {
                edges.add(new Edge(edge.from(), edge.to(), edge.kind(), List.copyOf(cells)));
            }
        });
        return new Chart(nodes, edges);
    }

    /**
     * Most functions only compute values, and would clutter the chart. Only those with a path to another kind of node
     * are shown.
     */
    private BitSet shownNodes() {
        BitSet shown = new BitSet();
        Map<Integer, IntArrayList> sources = new HashMap<>();
        for (EdgeKey edge : edgeLabels.keySet()) {
            sources.computeIfAbsent(edge.to(), unused -> new IntArrayList()).add(edge.from());
        }
        IntArrayList worklist = new IntArrayList();
        for (EdgeKey edge : edgeLabels.keySet()) {
            if (edge.kind() == EdgeKind.ON_STOP) {
                worklist.add(edge.to());
            }
        }
        for (int id = 0; id < keys.size(); id++) {
            if (keys.get(id).shape() != Shape.FUNCTION) {
                worklist.add(id);
            }
        }
        while (!worklist.isEmpty()) {
            int id = worklist.popInt();
            if (!shown.get(id)) {
                shown.set(id);
                worklist.addAll(sources.getOrDefault(id, IntArrayList.of()));
            }
        }
        return shown;
    }
}
