package dev.dormouse.compiler.internal.inkjson;

import dev.dormouse.runtime.internal.program.InkPathEntry;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.vm.Spaces;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adapts an expression to the instruction that consumes it: a choice, a conditional, or the return from a tunnel. */
final class ExpressionMatcher {
    private ExpressionMatcher() {}

    static void fit(EvaluationBlock expression) {
        IrInstruction consumer = expression.consumer;
        if (consumer == null || expression.instructions.isEmpty()) {
            return;
        }
        IrInstruction last = expression.instructions.get(expression.instructions.size() - 1);
        if (consumer.opcode == Opcode.CHOICE) {
            fitChoice(expression.instructions, consumer);
        } else if (consumer.opcode == Opcode.TUNNEL_ONWARDS && last.opcode == Opcode.PUSH_VOID) {
            last.omitted = true;
            consumer.opcode = Opcode.TUNNEL_RETURN;
        } else if (consumer.opcode == Opcode.JUMP_IF_FALSE && expression.isCase && last.opcode == Opcode.EQUAL) {
            recordCondition(expression.instructions.subList(0, expression.instructions.size() - 1), last);
        } else if (consumer.opcode == Opcode.JUMP_IF_FALSE || consumer.opcode == Opcode.DUPLICATE) {
            recordCondition(expression.instructions, consumer);
        }
    }

    /**
     * The tests by which a sequence picks its branch are not conditions, since they use a value that was pushed before
     * them.
     */
    private static void recordCondition(List<IrInstruction> instructions, IrInstruction consumer) {
        int depth = 0;
        for (IrInstruction instruction : instructions) {
            if (instruction.pops() > depth) {
                return;
            }
            depth += instruction.pushes() - instruction.pops();
        }
        if (depth == 1) {
            consumer.conditionStart = instructions.get(0);
        }
    }

    /** Ink leaves the start text, the choice-only text and the condition on the stack. The two texts become one. */
    private static void fitChoice(List<IrInstruction> instructions, IrInstruction choice) {
        boolean conditional = choice.item.has(Item.HAS_CONDITION);
        int textInstructions = 2 * (choice.arguments - (conditional ? 1 : 0));
        if (instructions.size() < textInstructions) {
            return;
        }
        List<IrInstruction> texts = instructions.subList(0, textInstructions);
        for (int i = 0; i < textInstructions; i++) {
            if (texts.get(i).opcode != (i % 2 == 0 ? Opcode.BEGIN_STRING : Opcode.END_STRING)) {
                return;
            }
        }
        if (conditional) {
            recordCondition(instructions.subList(textInstructions, instructions.size()), choice);
        }
        choice.fitted = true;
        instructions.get(0).keptIfUnreachable = choice.keptIfUnreachable;
        choice.choiceText = fixedText(texts);
        choice.arguments = (conditional ? 1 : 0) + (choice.choiceText == null ? 1 : 0);
        for (IrInstruction instruction : texts) {
            instruction.omitted = true;
            if (instruction.string != null && choice.choiceText != null) {
                for (IrInstruction text : instruction.string.instructions) {
                    text.omitted = true;
                }
            }
        }
        for (int end = 1; end < textInstructions; end += 2) {
            char computed = end == 1 ? InkPathEntry.CHOICE_TEXT : InkPathEntry.MORE_CHOICE_TEXT;
            texts.get(end).operandRole = choice.choiceText == null ? computed : InkPathEntry.DROPPED;
        }
        if (choice.choiceText == null) {
            texts.get(0).omitted = false;
            texts.get(textInstructions - 1).omitted = false;
            texts.get(textInstructions - 1).opcode = Opcode.END_CHOICE_TEXT;
        }
        if (textInstructions == 4 && fixedText(texts.subList(2, 4)) == null) {
            IrInstruction second = texts.get(2);
            second.omitted = false;
            second.opcode = Opcode.TEXT;
            second.opensBrackets = true;
        }
    }

    private static @Nullable String fixedText(List<IrInstruction> texts) {
        StringBuilder text = new StringBuilder();
        for (IrInstruction end : texts) {
            for (IrInstruction instruction : end.string == null ? List.<IrInstruction>of() : end.string.instructions) {
                if (instruction.opcode != Opcode.TEXT || instruction.item.text().contains("\n")) {
                    return null;
                }
                text.append(instruction.item.text());
            }
            if (end.string != null && !end.string.flat) {
                return null;
            }
        }
        return Spaces.trim(text.toString());
    }
}
