package dev.dormouse.compiler.internal.inkjson;

import static java.util.Objects.requireNonNull;

import dev.dormouse.runtime.internal.program.Opcode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps of one scope in the order of the code, with their labels and the brackets around them. */
final class IrList {
    private final List<IrInstruction> steps = new ArrayList<>();
    private final List<EvaluationBlock> expressions = new ArrayList<>();
    private List<Label> waitingLabels = new ArrayList<>();
    private @Nullable EvaluationBlock open;
    private @Nullable EvaluationBlock justEnded;

    List<IrInstruction> steps() {
        return steps;
    }

    List<EvaluationBlock> expressions() {
        return expressions;
    }

    boolean isEvaluating() {
        return open != null && open.evaluates;
    }

    /** Adds a step that may take the values of the expression before it. */
    IrInstruction add(IrInstruction step) {
        if (justEnded != null) {
            justEnded.taker = step;
            justEnded = null;
        }
        return addOnTheWay(step);
    }

    /** Adds a step that only prepares for the one that takes the values. */
    IrInstruction addOnTheWay(IrInstruction step) {
        if (!waitingLabels.isEmpty()) {
            step.labels = waitingLabels;
            waitingLabels = new ArrayList<>();
        }
        step.within = open;
        if (open != null) {
            open.steps.add(step);
        }
        steps.add(step);
        return step;
    }

    void place(Label label) {
        label.placed = true;
        label.within = open;
        waitingLabels.add(label);
    }

    void beginExpression(Item item) {
        require(!isEvaluating(), item);
        if (open != null) {
            open.flat = false;
        }
        open = new EvaluationBlock(true, open);
        open.isCase = !steps.isEmpty() && steps.get(steps.size() - 1).opcode == Opcode.DUPLICATE;
        justEnded = null;
    }

    void endExpression(Item item) {
        require(isEvaluating(), item);
        justEnded = requireNonNull(open);
        expressions.add(justEnded);
        open = justEnded.outer;
    }

    void beginString(Item item) {
        require(isEvaluating(), item);
        add(new IrInstruction(Opcode.BEGIN_STRING, 0, item));
        open = new EvaluationBlock(false, open);
    }

    void endString(Item item) {
        require(open != null && !open.evaluates, item);
        EvaluationBlock string = requireNonNull(open);
        open = string.outer;
        justEnded = null;
        add(new IrInstruction(Opcode.END_STRING, 0, item)).string = string;
    }

    @Nullable
    EvaluationBlock open() {
        return open;
    }

    /** Goes on inside another bracket, after steps that do not lead to the next. */
    void resume(@Nullable EvaluationBlock bracket) {
        open = bracket;
        justEnded = null;
    }

    private static void require(boolean holds, Item item) {
        if (!holds) {
            throw ImportCode.UNTRANSLATABLE.at(
                    item.offset(), "`" + item.text() + "` does not pair up with what came before it");
        }
    }
}
