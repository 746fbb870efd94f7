package dev.dormouse.compiler.internal.inkjson;

import static java.util.Objects.requireNonNull;

import dev.dormouse.runtime.internal.program.Opcode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The instructions of one scope in the order of the code, with their labels and the evaluation blocks around them. */
final class IrList {
    private final List<IrInstruction> instructions = new ArrayList<>();
    private final List<EvaluationBlock> expressions = new ArrayList<>();
    private List<Label> pendingLabels = new ArrayList<>();
    private @Nullable EvaluationBlock open;
    private @Nullable EvaluationBlock justEnded;

    List<IrInstruction> instructions() {
        return instructions;
    }

    List<EvaluationBlock> expressions() {
        return expressions;
    }

    boolean isEvaluating() {
        return open != null && open.evaluates;
    }

    /** Adds an instruction that may consume the values of the expression before it. */
    IrInstruction add(IrInstruction instruction) {
        if (justEnded != null) {
            justEnded.consumer = instruction;
            justEnded = null;
        }
        return addWithoutConsuming(instruction);
    }

    /** Adds an instruction that does not consume those values, but leaves them for a later one. */
    IrInstruction addWithoutConsuming(IrInstruction instruction) {
        if (!pendingLabels.isEmpty()) {
            instruction.labels = pendingLabels;
            pendingLabels = new ArrayList<>();
        }
        instruction.within = open;
        if (open != null) {
            open.instructions.add(instruction);
        }
        instructions.add(instruction);
        return instruction;
    }

    void bind(Label label) {
        label.placed = true;
        label.within = open;
        pendingLabels.add(label);
    }

    void beginExpression(Item item) {
        require(!isEvaluating(), item);
        if (open != null) {
            open.flat = false;
        }
        open = new EvaluationBlock(true, open);
        open.isCase = !instructions.isEmpty() && instructions.get(instructions.size() - 1).opcode == Opcode.DUPLICATE;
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

    /** Continues in another evaluation block, after instructions that do not fall through. */
    void resume(@Nullable EvaluationBlock block) {
        open = block;
        justEnded = null;
    }

    private static void require(boolean holds, Item item) {
        if (!holds) {
            throw ImportCode.UNTRANSLATABLE.at(
                    item.offset(),
                    "`" + item.text() + "` does not pair up with the `ev`, `/ev`, `str` and `/str` before it");
        }
    }
}
