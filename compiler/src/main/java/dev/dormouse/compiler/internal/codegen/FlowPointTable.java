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

/** Gives each landmark its code label, and its counter and place if it has them. */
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
        int count = layout.landmarks().size();
        entries = new int[count];
        bodies = new int[count];
        counters = new int[count];
        places = new int[count];
        for (FlowPoint landmark : layout.landmarks()) {
            add(landmark);
        }
    }

    /** The label of the code that counts a visit to it. */
    int entry(FlowPoint landmark) {
        return entries[landmark.index()];
    }

    /** The label just after a section has counted its visit. */
    int body(FlowPoint section) {
        return bodies[section.index()];
    }

    /** Its counter; none for a gather with no label, which nothing can ask about. */
    int counter(@Nullable FlowPoint landmark) {
        return landmark == null ? NONE : counters[landmark.index()];
    }

    int counter(Target target) {
        return counter(layout.at(target.node()));
    }

    int place(@Nullable Target target) {
        return target == null || (target instanceof Section section && section.isTop())
                ? NONE
                : places[layout.at(target.node()).index()];
    }

    private void add(FlowPoint landmark) {
        int index = landmark.index();
        Node node = landmark.node();
        Target target = targetOf(landmark);
        CodeWriter code = assembler.code();
        entries[index] = code.newLabel();
        // Bound again when its code is written, which it is not inside something that was reported as a mistake.
        code.bind(entries[index]);
        bodies[index] = node instanceof SectionNode ? code.newLabel() : NONE;
        counters[index] = target == null && node instanceof WeavePoint.Gather
                ? NONE
                : assembler.add(new Counter(
                        counterKind(node),
                        target == null ? "" : target.path(),
                        counter(landmark.owner()),
                        entries[index],
                        marks.isLocal(landmark.section())));
        places[index] = target == null ? NONE : assembler.add(placeOf(target, landmark));
    }

    private static @Nullable Target targetOf(FlowPoint landmark) {
        if (landmark.node() instanceof WeavePoint point && point.label() != null) {
            return new Target.Label(point.label(), point, landmark.section());
        }
        return landmark.node() instanceof SectionNode ? landmark.section() : null;
    }

    private static Counter.Kind counterKind(Node node) {
        if (node instanceof WeavePoint) {
            return node instanceof WeavePoint.Choice ? Counter.Kind.CHOICE : Counter.Kind.GATHER;
        }
        return node instanceof SectionNode ? Counter.Kind.SECTION : Counter.Kind.SEQUENCE;
    }

    private Place placeOf(Target target, FlowPoint landmark) {
        Section section = landmark.section();
        boolean isSection = target instanceof Section;
        String inkPath = landmark.inkPath();
        return new Place(
                target.path(),
                inkPath == null ? target.path() : inkPath,
                isSection ? placeKind(section) : Place.Kind.LABEL,
                entry(landmark),
                place(isSection ? section.parent() : section),
                counter(landmark),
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
