package dev.dormouse.compiler.internal.inkjson;

import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.vm.Spaces;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fits an expression to the step that takes it: a choice, a conditional, or the return from a tunnel. */
final class ExpressionMatcher {
    private ExpressionMatcher() {}

    static void fit(EvaluationBlock expression) {
        IrInstruction taker = expression.taker;
        if (taker == null || expression.steps.isEmpty()) {
            return;
        }
        IrInstruction last = expression.steps.get(expression.steps.size() - 1);
        if (taker.opcode == Opcode.CHOICE) {
            fitChoice(expression.steps, taker);
        } else if (taker.opcode == Opcode.TUNNEL_ONWARDS && last.opcode == Opcode.PUSH_VOID) {
            last.omitted = true;
            taker.opcode = Opcode.TUNNEL_RETURN;
        } else if (taker.opcode == Opcode.JUMP_IF_FALSE && expression.isCase && last.opcode == Opcode.EQUAL) {
            markCondition(expression.steps.subList(0, expression.steps.size() - 1), last);
        } else if (taker.opcode == Opcode.JUMP_IF_FALSE || taker.opcode == Opcode.DUPLICATE) {
            markCondition(expression.steps, taker);
        }
    }

    /** The tests by which a sequence picks its branch are no conditions: they start from a value outside themselves. */
    private static void markCondition(List<IrInstruction> steps, IrInstruction taker) {
        int depth = 0;
        for (IrInstruction step : steps) {
            if (step.pops() > depth) {
                return;
            }
            depth += step.pushes() - step.pops();
        }
        if (depth == 1) {
            taker.conditionStart = steps.get(0);
        }
    }

    /** ink leaves the start text, the choice-only text and the condition on the stack. The two texts become one. */
    private static void fitChoice(List<IrInstruction> steps, IrInstruction choice) {
        boolean conditional = choice.item.has(Item.HAS_CONDITION);
        int textSteps = 2 * (choice.arguments - (conditional ? 1 : 0));
        if (steps.size() < textSteps) {
            return;
        }
        List<IrInstruction> texts = steps.subList(0, textSteps);
        for (int i = 0; i < textSteps; i++) {
            if (texts.get(i).opcode != (i % 2 == 0 ? Opcode.BEGIN_STRING : Opcode.END_STRING)) {
                return;
            }
        }
        if (conditional) {
            markCondition(steps.subList(textSteps, steps.size()), choice);
        }
        choice.fitted = true;
        choice.choiceText = fixedText(texts);
        choice.arguments = (conditional ? 1 : 0) + (choice.choiceText == null ? 1 : 0);
        for (IrInstruction step : texts) {
            step.omitted = true;
            if (step.string != null && choice.choiceText != null) {
                step.string.steps.forEach(text -> text.omitted = true);
            }
        }
        if (choice.choiceText == null) {
            texts.get(0).omitted = false;
            texts.get(textSteps - 1).omitted = false;
            texts.get(textSteps - 1).opcode = Opcode.END_CHOICE_TEXT;
        }
        if (textSteps == 4 && fixedText(texts.subList(2, 4)) == null) {
            IrInstruction second = texts.get(2);
            second.omitted = false;
            second.opcode = Opcode.TEXT;
            second.opensBrackets = true;
        }
    }

    private static @Nullable String fixedText(List<IrInstruction> texts) {
        StringBuilder text = new StringBuilder();
        for (IrInstruction end : texts) {
            for (IrInstruction step : end.string == null ? List.<IrInstruction>of() : end.string.steps) {
                if (step.opcode != Opcode.TEXT || step.item.text().contains("\n")) {
                    return null;
                }
                text.append(step.item.text());
            }
            if (end.string != null && !end.string.flat) {
                return null;
            }
        }
        return Spaces.trim(text.toString());
    }
}
