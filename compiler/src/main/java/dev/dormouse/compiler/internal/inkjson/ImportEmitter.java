package dev.dormouse.compiler.internal.inkjson;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.dormouse.runtime.internal.program.Assembler;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.CodeWriter;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Opcode;
import java.util.List;

/** Writes the instructions that can run as the instructions of one scope. */
final class ImportEmitter {
    private final Assembler assembler;
    private final CodeWriter code;
    private final ImportedPaths paths;
    /** The depth of the stack on the path that falls through to here, or {@code NONE}. */
    private int depth = NONE;

    ImportEmitter(Assembler assembler, ImportedPaths paths) {
        this.paths = paths;
        this.assembler = assembler;
        code = assembler.code();
    }

    void emit(List<IrInstruction> instructions) {
        int lastLabel = NONE;
        for (IrInstruction instruction : instructions) {
            for (Label label : instruction.labels) {
                dropTo(label.depth);
                depth = label.depth == Integer.MAX_VALUE ? NONE : label.depth;
                code.bind(label.number);
                lastLabel = code.here();
                paths.atLabel(label, lastLabel);
            }
            if (instruction.depth != NONE) {
                instruction.address = code.here();
                if (!instruction.omitted && !instruction.namesList) {
                    emit(instruction);
                    paths.afterInstruction(instruction, code.here());
                }
                depth = instruction.opcode.fallsThrough()
                        ? instruction.depth - instruction.pops() + instruction.pushes()
                        : NONE;
            }
        }
        // Even a counter that nothing reaches needs an instruction for its address.
        if (lastLabel == code.here()) {
            code.emit(Opcode.OUT_OF_CONTENT);
        }
    }

    private void dropTo(int wanted) {
        for (; depth > wanted; depth--) {
            code.emit(Opcode.POP);
        }
    }

    private void emit(IrInstruction instruction) {
        Opcode opcode = instruction.opcode;
        int condition = conditionOf(instruction);
        switch (opcode) {
            case PUSH_STRING, TEXT, OLD_TAG ->
                code.emit(opcode, assembler.string(instruction.opensBrackets ? "" : instruction.item.text()));
            case GET_TEMP, SET_TEMP, DECLARE_TEMP, REF_TEMP -> code.emit(opcode, code.temp(instruction.item.text()));
            case JUMP -> {
                dropTo(target(instruction).depth);
                code.emit(opcode, target(instruction).number);
            }
            case JUMP_IF_FALSE -> code.emit(opcode, target(instruction).number);
            case FORK -> code.emit(opcode, target(instruction).number, instruction.operand);
            case DIVERT, CALL, TUNNEL -> code.emit(opcode, target(instruction).number, instruction.arguments);
            case DIVERT_TO_VALUE, CALL_VALUE, TUNNEL_TO_VALUE, TUNNEL_ONWARDS ->
                code.emit(opcode, instruction.arguments);
            case CHOICE -> code.emit(opcode, assembler.add(choiceOf(instruction, condition)));
            default -> {
                if (opcode.operands().isEmpty()) {
                    code.emit(opcode);
                } else {
                    code.emit(opcode, instruction.operand);
                }
            }
        }
    }

    private int conditionOf(IrInstruction consumer) {
        IrInstruction start = consumer.conditionStart;
        if (start == null || start.address == NONE) {
            return NONE;
        }
        Condition.Kind kind = consumer.opcode == Opcode.CHOICE ? Condition.Kind.CHOICE : Condition.Kind.CONDITIONAL;
        return assembler.add(new Condition(kind, start.address, code.here(), ""));
    }

    private ChoiceSite choiceOf(IrInstruction instruction, int condition) {
        Item item = instruction.item;
        boolean hasText = item.has(Item.HAS_START_TEXT | Item.HAS_CHOICE_ONLY_TEXT);
        if ((hasText && !instruction.fitted) || (item.has(Item.HAS_CONDITION) && condition == NONE)) {
            throw instruction.untranslatable("a choice's text and condition do not stand right before it");
        }
        int text = hasText && instruction.choiceText == null
                ? ChoiceSite.COMPUTED_TEXT
                : assembler.string(requireNonNullElse(instruction.choiceText, ""));
        return new ChoiceSite(
                target(instruction).number,
                instruction.operand,
                item.has(Item.ONCE_ONLY),
                item.has(Item.FALLBACK),
                text,
                condition);
    }

    private static Label target(IrInstruction instruction) {
        return requireNonNull(instruction.target);
    }
}
