package dev.dormouse.compiler.internal.inkjson;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps between {@code ev} and {@code /ev}, or between {@code str} and {@code /str}. */
final class EvaluationBlock {
    /** True for an expression, in which values are pushed; in a string, as outside any bracket, they are output. */
    final boolean evaluates;

    final @Nullable EvaluationBlock outer;
    /** Its own steps, without those of the brackets inside it. */
    final List<IrInstruction> steps = new ArrayList<>();

    /** For an expression: whether it starts with a copy of a switch's value, to compare with. */
    boolean isCase;

    /** For an expression: the step that comes straight after it, and takes what it leaves. */
    @Nullable
    IrInstruction taker;

    /** For a string: whether it holds nothing but its own steps. */
    boolean flat = true;

    EvaluationBlock(boolean evaluates, @Nullable EvaluationBlock outer) {
        this.evaluates = evaluates;
        this.outer = outer;
    }
}
