package dev.dormouse.compiler.internal.inkjson;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.InkPathEntry;
import dev.dormouse.runtime.internal.program.Opcode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An instruction of the importer's intermediate representation (IR). Later passes complete, change or omit it. */
final class IrInstruction {
    /** The item that it came from, whose text is its string or its temp's name. */
    final Item item;

    Opcode opcode;
    int operand;
    /** The values that it pops beyond those of its opcode. */
    int arguments;

    @Nullable
    Label target;

    /** The labels that come before it. */
    List<Label> labels = List.of();

    @Nullable
    EvaluationBlock within;

    boolean omitted;

    /** Whether it starts the offer of a choice that a divert can enter. A save knows that choice's count by the offer. */
    boolean keptIfUnreachable;

    /** What the value that ink pushes here is to the bytecode, in the letters of {@link InkPathEntry}. */
    char operandRole = InkPathEntry.KEPT;

    /** For a call: the values that wait on ink's stack, in the same letters. */
    String waitingOperands = "";

    /** Whether it pushes the name for a {@code LIST_ITEM}. It has no code, but counts towards the depths. */
    boolean namesList;

    /** The depth of the stack once the labels are passed, or {@code NONE} if no path leads here. */
    int depth = NONE;

    /** For the instruction that takes a condition's value: the first instruction of that condition. */
    @Nullable
    IrInstruction conditionStart;

    /** For the end of a string: what is in it. */
    @Nullable
    EvaluationBlock string;

    /** Whether it is the empty text that shows where a choice's brackets open. */
    boolean opensBrackets;

    /** For a choice: whether its texts were found. */
    boolean fitted;

    /** For a choice whose text is fixed: that text. */
    @Nullable
    String choiceText;

    /** Where its code starts, once it is emitted. */
    int address = NONE;

    IrInstruction(Opcode opcode, int operand, Item item) {
        this.opcode = opcode;
        this.operand = operand;
        this.item = item;
    }

    int pops() {
        return omitted ? 0 : opcode.fixedPops() + arguments + (opcode == Opcode.LIST_ITEM ? 1 : 0);
    }

    int pushes() {
        return omitted ? 0 : opcode.pushes();
    }

    ImportException untranslatable(String message) {
        return ImportCode.UNTRANSLATABLE.at(item.offset(), message);
    }
}
