package dev.dormouse.compiler.internal.inkjson;

import static java.util.Objects.requireNonNull;

import dev.dormouse.compiler.internal.inkjson.Item.Kind;
import dev.dormouse.runtime.internal.program.Opcode;

/** Translates the items that do not transfer control: values, variables, operators, output and counts. */
final class SimpleItemTranslator {
    private final ContainerClassifier classifier;
    private final ImportedNames names;
    private final IrList instructions;

    SimpleItemTranslator(ContainerClassifier classifier, ImportedNames names, IrList instructions) {
        this.classifier = classifier;
        this.names = names;
        this.instructions = instructions;
    }

    void translate(Item item, Container holder, int index) {
        switch (item.kind()) {
            case TEXT, INT, FLOAT, BOOL, VOID, LIST, TARGET, POINTER -> value(item, holder);
            case GET -> instructions.add(names.get(item));
            case ASSIGN, DECLARE_GLOBAL -> instructions.add(names.assign(item));
            case DECLARE_TEMP -> add(Opcode.DECLARE_TEMP, 0, item);
            case OPERATION -> add(Opcode.of(item.number()), 0, item);
            case BEGIN_EXPRESSION -> instructions.beginExpression(item);
            case END_EXPRESSION -> instructions.endExpression(item);
            case BEGIN_STRING -> instructions.beginString(item);
            case END_STRING -> instructions.endString(item);
            case GET_VISITS -> add(Opcode.GET_VISITS, counter(Pointer.containerOf(item, holder), item), item);
            case VISIT_INDEX -> visitIndex(item, holder, index);
            case SHUFFLE -> add(Opcode.SHUFFLE, classifier.pathSumOf(holder), item);
            case TUNNEL_RETURN -> add(Opcode.TUNNEL_ONWARDS, 0, item);
            case EXTERNAL -> add(Opcode.CALL_EXTERNAL, names.external(item.text()), item).arguments = item.number();
            case TAG -> {
                if (!item.text().isEmpty()) {
                    add(Opcode.OLD_TAG, 0, item);
                }
            }
            case NOTHING -> {}
            case DIVERT, CALL, TUNNEL, THREAD, CHOICE, START_TEXT ->
                throw new IllegalArgumentException(item.kind() + " leads elsewhere");
        }
    }

    /** Outside an expression ink outputs a value, but only text is ever seen. */
    private void value(Item item, Container holder) {
        if (instructions.isEvaluating()) {
            instructions.add(requireNonNull(names.push(item, holder)));
        } else if (item.kind() == Kind.TEXT) {
            add(item.text().equals("\n") ? Opcode.NEWLINE : Opcode.TEXT, 0, item);
        }
    }

    private void visitIndex(Item item, Container holder, int index) {
        if (ContainerClassifier.isSequence(holder) && index == 1) {
            add(Opcode.ADVANCE, counter(holder, item), item);
        } else {
            add(Opcode.GET_VISITS, counter(holder, item), item);
            add(Opcode.PUSH_INT, 1, item);
            add(Opcode.SUBTRACT, 0, item);
        }
    }

    private int counter(Container container, Item item) {
        if (container.parent == null) {
            throw ImportCode.UNTRANSLATABLE.at(item.offset(), "visits to the top of the story cannot be counted");
        }
        return classifier.of(container).counter();
    }

    private IrInstruction add(Opcode opcode, int operand, Item item) {
        return instructions.add(new IrInstruction(opcode, operand, item));
    }
}
