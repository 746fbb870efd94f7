package dev.dormouse.compiler.internal.inkjson;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;
import static java.util.Objects.requireNonNull;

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

    private final Survey survey;
    private final Outline outline;
    private final Names names;
    private final Labels labels;
    private final Allowance allowance;
    private final Map<Container, Integer> copies = new HashMap<>();
    private Set<Container> inlined = new HashSet<>();
    private StepList steps = new StepList();

    Flattener(Survey survey, Outline outline, Names names, Labels labels, Allowance allowance) {
        this.allowance = allowance;
        this.survey = survey;
        this.outline = outline;
        this.names = names;
        this.labels = labels;
    }

    StepList flatten(Container section) {
        steps = new StepList();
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
        steps.add(new Step(Opcode.OUT_OF_CONTENT, 0, at(container)));
    }

    private void layOut(Container container, int end) {
        Outline.Entry entry = outline.of(container);
        if (entry.counter() != NONE) {
            steps.place(labels.before(container));
            if (!Outline.isSequence(container)) {
                steps.addOnTheWay(new Step(Opcode.VISIT, entry.counter(), at(container)));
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
        Bracket open = steps.open();
        Label after = null;
        for (Container child : parent.named.values()) {
            if (child.standsAside()
                    && !inlined.contains(child)
                    && outline.of(child).section() != child) {
                if (after == null) {
                    after = labels.fresh(parent);
                    steps.addOnTheWay(new Step(Opcode.JUMP, 0, at(parent))).target = after;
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
            case TEXT, INT, FLOAT, BOOL, VOID, LIST, TARGET, POINTER -> value(item, holder);
            case GET -> steps.add(names.get(item));
            case ASSIGN, DECLARE_GLOBAL -> steps.add(names.assign(item));
            case DECLARE_TEMP -> steps.add(new Step(Opcode.DECLARE_TEMP, 0, item));
            case OPERATION -> steps.add(new Step(Opcode.of(item.number()), 0, item));
            case BEGIN_EXPRESSION -> steps.beginExpression(item);
            case END_EXPRESSION -> steps.endExpression(item);
            case BEGIN_STRING -> steps.beginString(item);
            case END_STRING -> steps.endString(item);
            case GET_VISITS ->
                steps.add(new Step(Opcode.GET_VISITS, counter(Pointer.containerOf(item, holder), item), item));
            case VISIT_INDEX -> visitIndex(item, holder, index);
            case SHUFFLE ->
                steps.add(new Step(
                        Opcode.SHUFFLE, outline.inkPathOf(holder).chars().sum(), item));
            case TUNNEL_RETURN -> steps.add(new Step(Opcode.TUNNEL_ONWARDS, 0, item));
            case EXTERNAL ->
                steps.add(new Step(Opcode.CALL_EXTERNAL, names.external(item.text()), item)).arguments = item.number();
            case DIVERT, CALL, TUNNEL -> divert(item, holder, holder.itemAt(index - 1, Kind.THREAD) != null);
            case CHOICE -> choice(item, holder);
            case START_TEXT -> splice(item, Pointer.containerOf(item, holder));
            case TAG -> {
                steps.add(new Step(Opcode.BEGIN_TAG, 0, item));
                steps.add(new Step(Opcode.TEXT, 0, item));
                steps.add(new Step(Opcode.END_TAG, 0, item));
            }
            case THREAD -> {
                Item divert = holder.itemAt(index + 1, Kind.DIVERT);
                if (divert == null || divert.has(Item.CONDITIONAL)) {
                    throw ImportCode.UNTRANSLATABLE.at(item.offset(), "a thread does not start with a divert");
                }
            }
            case NOTHING -> {}
        }
    }

    /** Outside an expression ink outputs a value, but only text is ever seen. */
    private void value(Item item, Container holder) {
        if (steps.isEvaluating()) {
            steps.add(requireNonNull(names.push(item, holder)));
        } else if (item.kind() == Kind.TEXT) {
            steps.add(new Step(item.text().equals("\n") ? Opcode.NEWLINE : Opcode.TEXT, 0, item));
        }
    }

    private void visitIndex(Item item, Container holder, int index) {
        if (Outline.isSequence(holder) && index == 1) {
            steps.add(new Step(Opcode.ADVANCE, counter(holder, item), item));
        } else {
            steps.add(new Step(Opcode.GET_VISITS, counter(holder, item), item));
            steps.add(new Step(Opcode.PUSH_INT, 1, item));
            steps.add(new Step(Opcode.SUBTRACT, 0, item));
        }
    }

    private void choice(Item item, Container holder) {
        Container body = Pointer.containerOf(item, holder);
        if (outline.of(body).section() != outline.of(holder).section() || body.parent == null || labels.isCopying()) {
            throw ImportCode.UNTRANSLATABLE.at(item.offset(), "a choice leads out of its own weave");
        }
        Step choice = steps.add(new Step(Opcode.CHOICE, counter(body, item), item));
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
        Step detour = null;
        if (item.has(Item.CONDITIONAL)) {
            detour = steps.add(new Step(Opcode.JUMP_IF_FALSE, 0, item));
        } else if (threaded && item.kind() == Kind.DIVERT) {
            detour = steps.addOnTheWay(new Step(Opcode.FORK, 0, item));
        }
        if (item.has(Item.THROUGH_VARIABLE)) {
            steps.addOnTheWay(names.get(item));
            steps.add(new Step(opcodeThroughVariable(item), 0, item));
        } else {
            divertTo(Pointer.of(item, holder), item, holder);
        }
        if (detour != null) {
            detour.target = labels.fresh(holder);
            steps.place(detour.target);
        }
    }

    private static Opcode opcodeThroughVariable(Item item) {
        return switch (item.kind()) {
            case CALL -> Opcode.CALL_VALUE;
            case TUNNEL -> Opcode.TUNNEL_TO_VALUE;
            default -> Opcode.DIVERT_TO_VALUE;
        };
    }

    private void divertTo(Pointer target, Item item, Container holder) {
        Container container = target.container();
        if (item.kind() == Kind.DIVERT
                && target.index() == 0
                && isOwnBranch(container, holder)
                && inlined.add(container)) {
            Bracket open = steps.open();
            steps.resume(open);
            layOutToEnd(container);
            steps.resume(open);
            return;
        }
        List<Container> visited = Visits.of(holder, target, outline);
        Label label = target.index() == 0 && visited.remove(container)
                ? labels.before(container)
                : labels.at(container, target.index());
        allowance.spendOnSteps(visited.size(), item);
        for (Container outer : visited) {
            steps.addOnTheWay(new Step(Opcode.VISIT, outline.of(outer).counter(), item));
        }
        Opcode opcode =
                item.kind() == Kind.CALL ? Opcode.CALL : item.kind() == Kind.TUNNEL ? Opcode.TUNNEL : Opcode.DIVERT;
        Step step = steps.add(new Step(opcode, 0, item));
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

    private int counter(Container container, Item item) {
        if (container.parent == null) {
            throw ImportCode.UNTRANSLATABLE.at(item.offset(), "visits to the top of the story cannot be counted");
        }
        return outline.of(container).counter();
    }

    /** Stands for a container, as the origin of a step that no item asked for. */
    private static Item at(Container container) {
        return new Item(Kind.NOTHING, container.offset(), "", 0);
    }
}
