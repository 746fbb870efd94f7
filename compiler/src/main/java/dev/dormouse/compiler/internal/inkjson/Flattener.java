package dev.dormouse.compiler.internal.inkjson;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;
import static java.util.Objects.requireNonNull;

import dev.dormouse.compiler.internal.inkjson.ContainerUsage.Use;
import dev.dormouse.compiler.internal.inkjson.Item.Kind;
import dev.dormouse.runtime.internal.program.Opcode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Lays a section's containers out as one list of instructions. A branch goes where the divert to it stood, so that the
 * code reads in the order of the source and every expression is in one piece. Every other named-only container follows
 * its parent.
 */
final class Flattener {
    /** Once for the choice, and once for when it is chosen. More would let a small file grow without bound. */
    private static final int MAX_COPIES = 2;

    private final ContainerUsage usage;
    private final ContainerClassifier classifier;
    private final ImportedNames names;
    private final LabelTable labels;
    private final SizeBudget budget;
    private final Map<Container, Integer> copies = new HashMap<>();
    private final IrList instructions = new IrList();
    private final SimpleItemTranslator simpleItems;
    private Set<Container> inlined = new HashSet<>();

    Flattener(
            ContainerUsage usage,
            ContainerClassifier classifier,
            ImportedNames names,
            LabelTable labels,
            SizeBudget budget) {
        this.usage = usage;
        this.classifier = classifier;
        this.names = names;
        this.labels = labels;
        this.budget = budget;
        simpleItems = new SimpleItemTranslator(classifier, names, instructions);
    }

    /** Call it once. */
    IrList flatten(Container section) {
        if (section.parent == null) {
            Label top = labels.fresh(section);
            top.entry = true;
            instructions.bind(top);
        }
        layOutToEnd(section);
        return instructions;
    }

    private void layOutToEnd(Container container) {
        layOut(container, container.content.size());
        instructions.add(new IrInstruction(Opcode.OUT_OF_CONTENT, 0, at(container)));
    }

    /** Walks the content with a loop, because each gather in a row is inside the one before. */
    private void layOut(Container outermost, int end) {
        Container container = outermost;
        int index = enter(container);
        while (true) {
            if (usage.isJumpTarget(container, index)) {
                instructions.bind(labels.at(container, index));
            }
            if (index >= (container == outermost ? end : container.content.size())) {
                layOutNamedOnly(container);
                if (container == outermost) {
                    return;
                }
                index = container.index + 1;
                container = requireNonNull(container.parent);
            } else if (container.content.get(index) instanceof Container child) {
                container = child;
                index = enter(child);
            } else {
                translate((Item) container.content.get(index), container, index);
                index++;
            }
        }
    }

    /** Counts the visit, and returns the index after the container's parameters. */
    private int enter(Container container) {
        int counter = classifier.of(container).counter();
        if (counter != NONE) {
            instructions.bind(labels.before(container));
            if (!ContainerClassifier.isSequence(container)) {
                instructions.addWithoutConsuming(new IrInstruction(Opcode.VISIT, counter, at(container)));
            }
        }
        int parameters = classifier.parametersOf(container).size();
        for (int i = 0; i < parameters; i++) {
            if (usage.isJumpTarget(container, i)) {
                instructions.bind(labels.at(container, i));
            }
        }
        return parameters;
    }

    private void layOutNamedOnly(Container parent) {
        EvaluationBlock open = instructions.open();
        Label after = null;
        for (Container child : parent.named.values()) {
            if (child.isNamedOnly()
                    && !inlined.contains(child)
                    && classifier.of(child).section() != child) {
                if (after == null) {
                    after = labels.fresh(parent);
                    instructions.addWithoutConsuming(new IrInstruction(Opcode.JUMP, 0, at(parent))).target = after;
                }
                instructions.resume(null);
                layOutToEnd(child);
            }
        }
        if (after != null) {
            instructions.resume(open);
            instructions.bind(after);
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
                    throw ImportCode.UNTRANSLATABLE.at(
                            item.offset(), "this `thread` is not followed by a plain divert");
                }
            }
            default -> simpleItems.translate(item, holder, index);
        }
    }

    private void choice(Item item, Container holder) {
        Container body = Pointer.containerOf(item, holder);
        if (classifier.of(body).section() != classifier.of(holder).section()
                || body.parent == null
                || labels.isCopying()) {
            throw ImportCode.UNTRANSLATABLE.at(
                    item.offset(),
                    labels.isCopying()
                            ? "this choice stands inside the text of another choice"
                            : "this choice leads out of its own knot or stitch");
        }
        IrInstruction choice = instructions.add(
                new IrInstruction(Opcode.CHOICE, classifier.of(body).counter(), item));
        choice.target = labels.before(body);
        choice.keptIfUnreachable = usage.has(body, Use.DIVERTED_TO) || usage.has(body, Use.ADDRESS_TAKEN);
        choice.arguments = Integer.bitCount(
                item.number() & (Item.HAS_CONDITION | Item.HAS_START_TEXT | Item.HAS_CHOICE_ONLY_TEXT));
    }

    private void splice(Item item, Container startText) {
        int copy = copies.getOrDefault(startText, 0) + 1;
        copies.put(startText, copy);
        if (labels.isCopying() || copy > MAX_COPIES) {
            throw ImportCode.UNTRANSLATABLE.at(
                    item.offset(),
                    labels.isCopying()
                            ? "a choice's text is used inside the text of a choice"
                            : "a choice's text is used by more than that choice");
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
            detour = instructions.add(new IrInstruction(Opcode.JUMP_IF_FALSE, 0, item));
        } else if (threaded && item.kind() == Kind.DIVERT) {
            detour = instructions.addWithoutConsuming(new IrInstruction(Opcode.FORK, 0, item));
        }
        if (item.has(Item.THROUGH_VARIABLE)) {
            instructions.addWithoutConsuming(names.get(item));
            instructions.add(new IrInstruction(opcodeOf(item), 0, item));
        } else {
            divertTo(Pointer.of(item, holder), item, holder);
        }
        if (detour != null) {
            detour.target = labels.fresh(holder);
            detour.target.afterThread = detour.opcode == Opcode.FORK ? item : null;
            instructions.bind(detour.target);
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
            EvaluationBlock open = instructions.open();
            instructions.resume(open);
            layOutToEnd(container);
            instructions.resume(open);
            return;
        }
        List<Container> visited = DivertVisits.of(holder, target, classifier);
        Label label = target.index() == 0 && visited.remove(container)
                ? labels.before(container)
                : labels.at(container, target.index());
        budget.spendOnInstructions(visited.size(), item);
        for (Container outer : visited) {
            instructions.addWithoutConsuming(
                    new IrInstruction(Opcode.VISIT, classifier.of(outer).counter(), item));
        }
        Opcode opcode = opcodeOf(item);
        IrInstruction instruction = instructions.add(new IrInstruction(opcode, 0, item));
        instruction.target = label;
        instruction.arguments =
                target.index() == 0 ? classifier.parametersOf(container).size() : 0;
        label.entry |= opcode != Opcode.DIVERT
                || instruction.arguments > 0
                || label.section != classifier.of(holder).section();
        label.loops |= label.placed;
    }

    private boolean isOwnBranch(Container container, Container holder) {
        return container.parent == holder
                && classifier.of(container).counter() == NONE
                && classifier.isBranch(container);
    }

    /** A placeholder item at a container's offset, for an instruction that comes from no item. */
    private static Item at(Container container) {
        return new Item(Kind.NOTHING, container.offset(), "", 0);
    }
}
