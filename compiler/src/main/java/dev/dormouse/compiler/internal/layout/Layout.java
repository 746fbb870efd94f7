package dev.dormouse.compiler.internal.layout;

import static java.util.Objects.requireNonNull;

import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.SymbolTable;
import dev.dormouse.compiler.internal.names.Target;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Node;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.Weave;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A story's flow points, and how control passes between them. */
public final class Layout {
    final List<FlowPoint> flowPoints = new ArrayList<>();
    final IdentityHashMap<Node, FlowPoint> byNode = new IdentityHashMap<>();
    final IdentityHashMap<Weave, List<WeavePoint>> looseEnds = new IdentityHashMap<>();

    final IdentityHashMap<Node, InkPosition> inkPositions = new IdentityHashMap<>();

    private final boolean hasInkPositions;

    private final WeaveLayout builder;

    /** Only a program that will load ink's own saves needs ink's positions. */
    public Layout(SymbolTable names, boolean hasInkPositions) {
        this.hasInkPositions = hasInkPositions;
        builder = new WeaveLayout(names, this);
    }

    /** Lays out a section. Sections come in source order, and a stitch only after its knot. */
    public void add(Section section) {
        builder.add(section);
    }

    public boolean hasInkPositions() {
        return hasInkPositions;
    }

    /** In source order. */
    public List<FlowPoint> flowPoints() {
        return flowPoints;
    }

    /** The flow point of a heading, a choice, a gather or a sequence. */
    public FlowPoint at(Node node) {
        return requireNonNull(byNode.get(node));
    }

    /** Where ink stands after a line end, a printed value, a call, a tunnel, a thread or a branch's first line end. */
    public @Nullable InkPosition inkPositionAfter(Node node) {
        return hasInkPositions ? inkPositions.get(node) : null;
    }

    /** The choices and gathers in the whole body of a section, a branch or an element that no gather collects. */
    public List<WeavePoint> looseEnds(Weave body) {
        return looseEnds.getOrDefault(body, List.of());
    }

    /**
     * Where a divert to a target enters. If the target is the very start of other gathers, ink counts a visit to those
     * too, so the divert enters at the outermost and runs on. It does not leave a nested weave that it is in.
     */
    public FlowPoint entrance(Target target, Span source) {
        FlowPoint entrance = at(target.node()).outermost;
        for (InkContainer outer = entrance.container.openedParent(); outer != null; outer = outer.openedParent()) {
            if (outer.gather != null) {
                entrance = outer.gather.outermost;
                outer = entrance.container;
            } else if (outer.weave == null || holds(outer.weave, source)) {
                break;
            }
        }
        return entrance;
    }

    private static boolean holds(Span outer, Span inner) {
        return outer.file() == inner.file() && outer.start() <= inner.start() && inner.start() < outer.end();
    }

    /**
     * How many of the statements under a choice run once it is chosen. In ink, those after an included file's weave
     * run when it is offered.
     */
    public static int ownedByChoice(List<Statement> body) {
        int nested = indexOfWeave(body);
        return nested < 0 ? body.size() : nested + 1;
    }

    static int indexOfWeave(List<Statement> body) {
        for (int i = 0; i < body.size(); i++) {
            if (body.get(i) instanceof Weave) {
                return i;
            }
        }
        return -1;
    }
}
