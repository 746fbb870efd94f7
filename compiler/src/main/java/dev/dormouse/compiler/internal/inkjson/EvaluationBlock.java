package dev.dormouse.compiler.internal.inkjson;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The instructions between {@code ev} and {@code /ev}, or between {@code str} and {@code /str}. */
final class EvaluationBlock {
    /** True for an expression, in which values are pushed; in a string, as outside any block, they are output. */
    final boolean evaluates;

    final @Nullable EvaluationBlock outer;
    /** Its own instructions, without those of the blocks inside it. */
    final List<IrInstruction> instructions = new ArrayList<>();

    /** For an expression: whether it starts with a copy of a switch's value, to compare with. */
    boolean isCase;

    /** For an expression: the instruction that comes straight after it, and consumes its values. */
    @Nullable
    IrInstruction consumer;

    /** For a string: whether it holds nothing but its own instructions. */
    boolean flat = true;

    EvaluationBlock(boolean evaluates, @Nullable EvaluationBlock outer) {
        this.evaluates = evaluates;
        this.outer = outer;
    }
}
