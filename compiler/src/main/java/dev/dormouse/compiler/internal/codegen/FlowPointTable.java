package dev.dormouse.compiler.internal.codegen;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.compiler.internal.layout.FlowPoint;
import dev.dormouse.compiler.internal.layout.Layout;
import dev.dormouse.compiler.internal.marks.Marks;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.Target;
import dev.dormouse.compiler.internal.syntax.Node;
import dev.dormouse.compiler.internal.syntax.SectionNode;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import dev.dormouse.runtime.internal.program.Assembler;
import dev.dormouse.runtime.internal.program.CodeWriter;
import dev.dormouse.runtime.internal.program.Counter;
import dev.dormouse.runtime.internal.program.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each flow point its code label, and its counter and place if it has them. */
final class FlowPointTable {
    private final Assembler assembler;
    private final Layout layout;
    private final Marks marks;
    private final int[] entries;
    private final int[] bodies;
    private final int[] counters;
    private final int[] places;

    FlowPointTable(Assembler assembler, Layout layout, Marks marks) {
        this.assembler = assembler;
        this.layout = layout;
        this.marks = marks;
        int count = layout.flowPoints().size();
        entries = new int[count];
        bodies = new int[count];
        counters = new int[count];
        places = new int[count];
        for (FlowPoint flowPoint : layout.flowPoints()) {
            add(flowPoint);
        }
    }

    /** The label of the code that counts a visit to it. */
    int entry(FlowPoint flowPoint) {
        return entries[flowPoint.index()];
    }

    /** The label just after a section has counted its visit. */
    int body(FlowPoint section) {
        return bodies[section.index()];
    }

    /** Its counter; {@code NONE} for an unlabelled gather, whose count no story can read. */
    int counter(@Nullable FlowPoint flowPoint) {
        return flowPoint == null ? NONE : counters[flowPoint.index()];
    }

    int counter(Target target) {
        return counter(layout.at(target.node()));
    }

    int place(@Nullable Target target) {
        return target == null || (target instanceof Section section && section.isTop())
                ? NONE
                : places[layout.at(target.node()).index()];
    }

    private void add(FlowPoint flowPoint) {
        int index = flowPoint.index();
        Node node = flowPoint.node();
        Target target = targetOf(flowPoint);
        CodeWriter code = assembler.code();
        entries[index] = code.newLabel();
        // Rebound when its code is written. Code inside a node with an error is never written, and the label must still
        // be bound.
        code.bind(entries[index]);
        bodies[index] = node instanceof SectionNode ? code.newLabel() : NONE;
        counters[index] = target == null && node instanceof WeavePoint.Gather
                ? NONE
                : assembler.add(new Counter(
                        counterKind(node),
                        target == null ? "" : target.path(),
                        counter(flowPoint.owner()),
                        entries[index],
                        marks.isLocal(flowPoint.section())));
        places[index] = target == null ? NONE : assembler.add(placeOf(target, flowPoint));
    }

    private static @Nullable Target targetOf(FlowPoint flowPoint) {
        if (flowPoint.node() instanceof WeavePoint point && point.label() != null) {
            return new Target.Label(point.label(), point, flowPoint.section());
        }
        return flowPoint.node() instanceof SectionNode ? flowPoint.section() : null;
    }

    private static Counter.Kind counterKind(Node node) {
        if (node instanceof WeavePoint) {
            return node instanceof WeavePoint.Choice ? Counter.Kind.CHOICE : Counter.Kind.GATHER;
        }
        return node instanceof SectionNode ? Counter.Kind.SECTION : Counter.Kind.SEQUENCE;
    }

    private Place placeOf(Target target, FlowPoint flowPoint) {
        Section section = flowPoint.section();
        boolean isSection = target instanceof Section;
        String inkPath = flowPoint.inkPath();
        return new Place(
                target.path(),
                inkPath == null ? target.path() : inkPath,
                isSection ? placeKind(section) : Place.Kind.LABEL,
                entry(flowPoint),
                place(isSection ? section.parent() : section),
                counter(flowPoint),
                target.parameters().size(),
                isSection ? marks.tagsAtTop(section.node().weave()) : List.of(),
                isSection && marks.isPlayerKnot(section));
    }

    private static Place.Kind placeKind(Section section) {
        if (section.isFunction()) {
            return Place.Kind.FUNCTION;
        }
        return section.isStitch() ? Place.Kind.STITCH : Place.Kind.KNOT;
    }
}
