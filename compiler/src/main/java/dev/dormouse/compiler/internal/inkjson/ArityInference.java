package dev.dormouse.compiler.internal.inkjson;

import dev.dormouse.runtime.internal.program.Opcode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Works out how many arguments go with a divert or a call through a variable. The JSON does not say: ink's callee takes
 * as many as it likes from a stack that all frames share. But the expression has to add up.
 */
final class ArityInference {
    private static final int MOST_TRIES = 2000;
    private static final int ANY = -1;

    private final List<IrInstruction> steps;
    private final int wanted;
    /** For each variable, the arities to choose from; or null for any. */
    private final @Nullable Function<String, BitSet> allowed;

    private final List<IrInstruction> calls = new ArrayList<>();
    private final int[] solution;
    private int solutions;
    private int tries;

    private ArityInference(EvaluationBlock expression, @Nullable Function<String, BitSet> allowed) {
        this.allowed = allowed;
        steps = expression.steps;
        wanted = valuesWanted(expression);
        solution = new int[steps.size()];
        search(0, expression.isCase ? 1 : 0);
    }

    static void resolve(EvaluationBlock expression, Function<String, BitSet> aritiesOfVariable) {
        for (IrInstruction step : expression.steps) {
            if (step.opcode == Opcode.CALL_VALUE) {
                resolveCalls(expression, step, aritiesOfVariable);
                break;
            }
        }
        IrInstruction taker = expression.taker;
        if (taker != null && takesAll(taker)) {
            int values = 0;
            for (IrInstruction step : expression.steps) {
                values += step.pushes() - step.pops();
            }
            taker.arguments = Math.max(0, taker.opcode == Opcode.TUNNEL_ONWARDS ? values - 1 : values);
        }
    }

    private static void resolveCalls(
            EvaluationBlock expression, IrInstruction firstCall, Function<String, BitSet> aritiesOfVariable) {
        ArityInference arities = new ArityInference(expression, null);
        if (!arities.isCertain()) {
            arities = new ArityInference(expression, aritiesOfVariable);
        }
        if (!arities.isCertain()) {
            throw firstCall.untranslatable(
                    "there is no telling how many arguments go to the function in `" + firstCall.item.text() + "`");
        }
        for (int i = 0; i < arities.solution.length; i++) {
            expression.steps.get(i).arguments = arities.solution[i];
        }
    }

    private static boolean takesAll(IrInstruction taker) {
        return taker.opcode == Opcode.DIVERT_TO_VALUE
                || taker.opcode == Opcode.TUNNEL_TO_VALUE
                || taker.opcode == Opcode.TUNNEL_ONWARDS;
    }

    private static int valuesWanted(EvaluationBlock expression) {
        IrInstruction taker = expression.taker;
        if (expression.steps.get(expression.steps.size() - 1).pushes() == 0) {
            return 0;
        }
        if (taker != null && takesAll(taker)) {
            return ANY;
        }
        return taker != null && taker.arguments > 0 ? taker.arguments : 1;
    }

    private boolean isCertain() {
        return solutions == 1 && tries <= MOST_TRIES;
    }

    private void search(int from, int depth) {
        int index = from;
        for (; index < steps.size() && steps.get(index).opcode != Opcode.CALL_VALUE; index++) {
            if (steps.get(index).pops() > depth) {
                return;
            }
            depth += steps.get(index).pushes() - steps.get(index).pops();
        }
        if (index < steps.size()) {
            tryEachArity(index, depth);
        } else if ((wanted == ANY || depth == wanted) && solutions++ == 0) {
            for (int i = 0; i < solution.length; i++) {
                solution[i] = steps.get(i).arguments;
            }
        }
    }

    private void tryEachArity(int index, int depth) {
        IrInstruction call = steps.get(index);
        for (int arity = 0; arity < depth && solutions < 2 && ++tries <= MOST_TRIES; arity++) {
            call.arguments = arity;
            if (allowed == null || (allowed.apply(call.item.text()).get(arity) && agreesWithEarlierCalls(call))) {
                calls.add(call);
                search(index + 1, depth - arity);
                calls.remove(calls.size() - 1);
            }
        }
    }

    private boolean agreesWithEarlierCalls(IrInstruction call) {
        for (IrInstruction earlier : calls) {
            if (earlier.item.text().equals(call.item.text()) && earlier.arguments != call.arguments) {
                return false;
            }
        }
        return true;
    }
}
