package dev.dormouse.compiler.internal.inkjson;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.compiler.internal.inkjson.Item.Kind;
import dev.dormouse.runtime.internal.program.Opcode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Lays a section's containers out as one list of steps. A branch goes where the divert to it stood, so that the code
 * reads in the order of the source and every expression is in one piece. All else that stands aside follows its parent.
 */
final class Flattener {
    /** Once for the choice, and once for when it is chosen. More would let a small file grow without bound. */
    private static final int MOST_COPIES = 2;

    private final ContainerUsage survey;
    private final ContainerClassifier outline;
    private final ImportedNames names;
    private final LabelTable labels;
    private final SizeBudget allowance;
    private final Map<Container, Integer> copies = new HashMap<>();
    private final IrList steps = new IrList();
    private final SimpleItemTranslator plainItems;
    private Set<Container> inlined = new HashSet<>();

    Flattener(
            ContainerUsage survey,
            ContainerClassifier outline,
            ImportedNames names,
            LabelTable labels,
            SizeBudget allowance) {
        this.survey = survey;
        this.outline = outline;
        this.names = names;
        this.labels = labels;
        this.allowance = allowance;
        plainItems = new SimpleItemTranslator(outline, names, steps);
    }

    /** Call it once. */
    IrList flatten(Container section) {
        if (section.parent == null) {
            Label top = labels.fresh(section);
            top.entry = true;
            steps.place(top);
        }
        layOutToEnd(section);
        return steps;
    }

    private void layOutToEnd(Container container) {
        layOut(container, container.content.size());
        steps.add(new IrInstruction(Opcode.OUT_OF_CONTENT, 0, at(container)));
    }

    private void layOut(Container container, int end) {
        ContainerClassifier.Entry entry = outline.of(container);
        if (entry.counter() != NONE) {
            steps.place(labels.before(container));
            if (!ContainerClassifier.isSequence(container)) {
                steps.addOnTheWay(new IrInstruction(Opcode.VISIT, entry.counter(), at(container)));
            }
        }
        int parameters = outline.parametersOf(container).size();
        for (int i = 0; i <= end; i++) {
            if (survey.isLanding(container, i)) {
                steps.place(labels.at(container, i));
            }
            if (i >= parameters && i < end) {
                layOutContent(container, i);
            }
        }
        layOutAside(container);
    }

    private void layOutContent(Container holder, int index) {
        Content content = holder.content.get(index);
        if (content instanceof Container child) {
            layOut(child, child.content.size());
        } else if (content instanceof Item item) {
            translate(item, holder, index);
        }
    }

    private void layOutAside(Container parent) {
        EvaluationBlock open = steps.open();
        Label after = null;
        for (Container child : parent.named.values()) {
            if (child.standsAside()
                    && !inlined.contains(child)
                    && outline.of(child).section() != child) {
                if (after == null) {
                    after = labels.fresh(parent);
                    steps.addOnTheWay(new IrInstruction(Opcode.JUMP, 0, at(parent))).target = after;
                }
                steps.resume(null);
                layOutToEnd(child);
            }
        }
        if (after != null) {
            steps.resume(open);
            steps.place(after);
        }
    }

    private void translate(Item item, Container holder, int index) {
        switch (item.kind()) {
            case DIVERT, CALL, TUNNEL -> divert(item, holder, holder.itemAt(index - 1, Kind.THREAD) != null);
            case CHOICE -> choice(item, holder);
            case START_TEXT -> splice(item, Pointer.containerOf(item, holder));
            case THREAD -> {
                Item divert = holder.itemAt(index + 1, Kind.DIVERT);
                if (divert == null || divert.has(Item.CONDITIONAL)) {
                    throw ImportCode.UNTRANSLATABLE.at(item.offset(), "a thread does not start with a divert");
                }
            }
            default -> plainItems.translate(item, holder, index);
        }
    }

    private void choice(Item item, Container holder) {
        Container body = Pointer.containerOf(item, holder);
        if (outline.of(body).section() != outline.of(holder).section() || body.parent == null || labels.isCopying()) {
            throw ImportCode.UNTRANSLATABLE.at(item.offset(), "a choice leads out of its own weave");
        }
        IrInstruction choice =
                steps.add(new IrInstruction(Opcode.CHOICE, outline.of(body).counter(), item));
        choice.target = labels.before(body);
        choice.arguments = Integer.bitCount(
                item.number() & (Item.HAS_CONDITION | Item.HAS_START_TEXT | Item.HAS_CHOICE_ONLY_TEXT));
    }

    private void splice(Item item, Container startText) {
        if (labels.isCopying() || copies.merge(startText, 1, Integer::sum) > MOST_COPIES) {
            throw ImportCode.UNTRANSLATABLE.at(item.offset(), "a choice's text is used by more than that choice");
        }
        Set<Container> outerInlined = inlined;
        inlined = new HashSet<>();
        labels.beginCopy(startText);
        layOut(startText, startText.content.size() - 1);
        labels.endCopy();
        inlined = outerInlined;
    }

    private void divert(Item item, Container holder, boolean threaded) {
        IrInstruction detour = null;
        if (item.has(Item.CONDITIONAL)) {
            detour = steps.add(new IrInstruction(Opcode.JUMP_IF_FALSE, 0, item));
        } else if (threaded && item.kind() == Kind.DIVERT) {
            detour = steps.addOnTheWay(new IrInstruction(Opcode.FORK, 0, item));
        }
        if (item.has(Item.THROUGH_VARIABLE)) {
            steps.addOnTheWay(names.get(item));
            steps.add(new IrInstruction(opcodeOf(item), 0, item));
        } else {
            divertTo(Pointer.of(item, holder), item, holder);
        }
        if (detour != null) {
            detour.target = labels.fresh(holder);
            steps.place(detour.target);
        }
    }

    private static Opcode opcodeOf(Item item) {
        boolean throughVariable = item.has(Item.THROUGH_VARIABLE);
        return switch (item.kind()) {
            case CALL -> throughVariable ? Opcode.CALL_VALUE : Opcode.CALL;
            case TUNNEL -> throughVariable ? Opcode.TUNNEL_TO_VALUE : Opcode.TUNNEL;
            default -> throughVariable ? Opcode.DIVERT_TO_VALUE : Opcode.DIVERT;
        };
    }

    private void divertTo(Pointer target, Item item, Container holder) {
        Container container = target.container();
        if (item.kind() == Kind.DIVERT
                && target.index() == 0
                && isOwnBranch(container, holder)
                && inlined.add(container)) {
            EvaluationBlock open = steps.open();
            steps.resume(open);
            layOutToEnd(container);
            steps.resume(open);
            return;
        }
        List<Container> visited = DivertVisits.of(holder, target, outline);
        Label label = target.index() == 0 && visited.remove(container)
                ? labels.before(container)
                : labels.at(container, target.index());
        allowance.spendOnSteps(visited.size(), item);
        for (Container outer : visited) {
            steps.addOnTheWay(new IrInstruction(Opcode.VISIT, outline.of(outer).counter(), item));
        }
        Opcode opcode = opcodeOf(item);
        IrInstruction step = steps.add(new IrInstruction(opcode, 0, item));
        step.target = label;
        step.arguments = target.index() == 0 ? outline.parametersOf(container).size() : 0;
        label.entry |= opcode != Opcode.DIVERT
                || step.arguments > 0
                || label.section != outline.of(holder).section();
        label.loops |= label.placed;
    }

    private boolean isOwnBranch(Container container, Container holder) {
        return container.parent == holder && outline.of(container).counter() == NONE && outline.isBranch(container);
    }

    /** Stands for a container, as the origin of a step that no item asked for. */
    private static Item at(Container container) {
        return new Item(Kind.NOTHING, container.offset(), "", 0);
    }
}
