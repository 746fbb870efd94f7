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

/** A chart in the making, which has each node and each arrow once. */
final class ChartBuilder {
    private record Key(Shape shape, String name) {}

    private record Arrow(int from, int to, EdgeKind way) {}

    final BitSet sleeping = new BitSet();
    final BitSet ending = new BitSet();

    private final RowInference inference;
    private final int[] nodeOfScope;
    private final List<Key> keys = new ArrayList<>();
    private final Map<Key, Integer> ids = new HashMap<>();
    private final BitSet starts = new BitSet();
    private final Map<Arrow, Set<String>> arrows = new LinkedHashMap<>();

    ChartBuilder(WriterAnalysis influences, boolean stitches) {
        Bytecode bytecode = influences.bytecode();
        inference = influences.inference();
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
        return ids.computeIfAbsent(new Key(shape, name), key -> {
            keys.add(key);
            return keys.size() - 1;
        });
    }

    int nodeAt(int address) {
        return nodeOfScope[inference.scopeOf(address)];
    }

    /** Adds an arrow if it is new, and gives its labels to add to. */
    Set<String> arrow(int from, int to, EdgeKind way) {
        return arrows.computeIfAbsent(new Arrow(from, to, way), unused -> new LinkedHashSet<>());
    }

    Chart finish() {
        BitSet shown = shownNodes();
        List<Node> nodes = new ArrayList<>();
        shown.stream().forEach(id -> {
            Shape shape = starts.get(id) ? Shape.START : keys.get(id).shape();
            nodes.add(new Node(id, shape, keys.get(id).name(), sleeping.get(id), ending.get(id)));
        });
        List<Edge> edges = new ArrayList<>();
        arrows.forEach((arrow, cells) -> {
            if (shown.get(arrow.from()) && shown.get(arrow.to())) {
                edges.add(new Edge(arrow.from(), arrow.to(), arrow.way(), List.copyOf(cells)));
            }
        });
        return new Chart(nodes, edges);
    }

    /** Most functions only work things out, and would bury the story. Those stay that lead somewhere. */
    private BitSet shownNodes() {
        BitSet shown = new BitSet();
        Map<Integer, IntArrayList> sources = new HashMap<>();
        for (Arrow arrow : arrows.keySet()) {
            sources.computeIfAbsent(arrow.to(), unused -> new IntArrayList()).add(arrow.from());
        }
        IntArrayList waiting = new IntArrayList();
        for (int id = 0; id < keys.size(); id++) {
            if (keys.get(id).shape() != Shape.FUNCTION) {
                waiting.add(id);
            }
        }
        while (!waiting.isEmpty()) {
            int id = waiting.popInt();
            if (!shown.get(id)) {
                shown.set(id);
                waiting.addAll(sources.getOrDefault(id, IntArrayList.of()));
            }
        }
        return shown;
    }
}
