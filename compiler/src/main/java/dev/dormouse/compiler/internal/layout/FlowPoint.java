package dev.dormouse.compiler.internal.layout;

import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.syntax.Node;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import org.jspecify.annotations.Nullable;

/** A knot, a stitch, a function, a choice, a gather or a sequence: what the flow can be sent to, or can count. */
public final class FlowPoint {
    private final int index;
    private final Node node;
    private final Section section;
    private final @Nullable FlowPoint owner;
    final InkContainer container;
    boolean fallenInto;

    @Nullable
    FlowPoint next;

    /** The first of a run of gathers with nothing between them that ends in this one; otherwise itself. */
    final FlowPoint outermost;

    FlowPoint(int index, Node node, Section section, @Nullable FlowPoint owner, InkContainer container) {
        this.index = index;
        this.node = node;
        this.section = section;
        this.owner = owner;
        this.container = container;
        InkContainer opened = node instanceof WeavePoint ? container.openedParent() : null;
        this.outermost = opened == null || opened.gather == null ? this : opened.gather.outermost;
    }

    /** Its index among all of the story's flow points, in source order. */
    public int index() {
        return index;
    }

    public Node node() {
        return node;
    }

    /** The section that it is, or else that it is in. */
    public Section section() {
        return section;
    }

    /** The nearest choice, stitch or knot around it. */
    public @Nullable FlowPoint owner() {
        return owner;
    }

    /** Whether it is a gather that the flow falls through into, as no choices of its level come before it. */
    public boolean isFallenInto() {
        return fallenInto;
    }

    /** The gather that the flow goes to when this choice's or gather's own content runs out. */
    public @Nullable FlowPoint next() {
        return next;
    }

    /** Its path in ink's compiled form, or null if it lies deeper than ink can go. */
    public @Nullable String inkPath() {
        return container.path();
    }

    /** The sum of the characters of that path, which seeds a shuffle. */
    public int inkPathSum() {
        return container.pathSum();
    }

    public InkContainer inkContainer() {
        return container;
    }
}
