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

/** Writes the steps that can run as the instructions of one scope. */
final class ImportEmitter {
    private final Assembler assembler;
    private final CodeWriter code;
    /** The depth of the stack on the path that falls through to here, or {@code NONE}. */
    private int depth = NONE;

    ImportEmitter(Assembler assembler) {
        this.assembler = assembler;
        code = assembler.code();
    }

    void emit(List<IrInstruction> steps) {
        int lastLabel = NONE;
        for (IrInstruction step : steps) {
            for (Label label : step.labels) {
                dropTo(label.depth);
                depth = label.depth == Integer.MAX_VALUE ? NONE : label.depth;
                code.bind(label.number);
                lastLabel = code.here();
            }
            if (step.depth != NONE) {
                step.address = code.here();
                if (!step.omitted && !step.namesList) {
                    emit(step);
                }
                depth = step.opcode.fallsThrough() ? step.depth - step.pops() + step.pushes() : NONE;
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

    private void emit(IrInstruction step) {
        Opcode opcode = step.opcode;
        int condition = conditionOf(step);
        switch (opcode) {
            case PUSH_STRING, TEXT -> code.emit(opcode, assembler.string(step.opensBrackets ? "" : step.item.text()));
            case GET_TEMP, SET_TEMP, DECLARE_TEMP, REF_TEMP -> code.emit(opcode, code.temp(step.item.text()));
            case JUMP -> {
                dropTo(target(step).depth);
                code.emit(opcode, target(step).number);
            }
            case JUMP_IF_FALSE -> code.emit(opcode, target(step).number);
            case FORK -> code.emit(opcode, target(step).number, step.operand);
            case DIVERT, CALL, TUNNEL -> code.emit(opcode, target(step).number, step.arguments);
            case DIVERT_TO_VALUE, CALL_VALUE, TUNNEL_TO_VALUE, TUNNEL_ONWARDS -> code.emit(opcode, step.arguments);
            case CHOICE -> code.emit(opcode, assembler.add(choiceOf(step, condition)));
            default -> {
                if (opcode.operands().isEmpty()) {
                    code.emit(opcode);
                } else {
                    code.emit(opcode, step.operand);
                }
            }
        }
    }

    private int conditionOf(IrInstruction taker) {
        IrInstruction start = taker.conditionStart;
        if (start == null || start.address == NONE) {
            return NONE;
        }
        Condition.Kind kind = taker.opcode == Opcode.CHOICE ? Condition.Kind.CHOICE : Condition.Kind.CONDITIONAL;
        return assembler.add(new Condition(kind, start.address, code.here(), ""));
    }

    private ChoiceSite choiceOf(IrInstruction step, int condition) {
        Item item = step.item;
        boolean hasText = item.has(Item.HAS_START_TEXT | Item.HAS_CHOICE_ONLY_TEXT);
        if ((hasText && !step.fitted) || (item.has(Item.HAS_CONDITION) && condition == NONE)) {
            throw step.untranslatable("a choice's text and condition do not stand right before it");
        }
        int text = hasText && step.choiceText == null
                ? ChoiceSite.COMPUTED_TEXT
                : assembler.string(requireNonNullElse(step.choiceText, ""));
        return new ChoiceSite(
                target(step).number, step.operand, item.has(Item.ONCE_ONLY), item.has(Item.FALLBACK), text, condition);
    }

    private static Label target(IrInstruction step) {
        return requireNonNull(step.target);
    }
}
