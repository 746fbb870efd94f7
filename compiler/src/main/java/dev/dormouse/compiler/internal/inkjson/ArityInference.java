package dev.dormouse.compiler.internal.inkjson;

import dev.dormouse.runtime.internal.program.Opcode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Infers how many arguments a divert or a call through a variable passes. The JSON does not say: in ink, the callee
 * pops what it needs from a stack that all frames share. So this searches for the arities that leave the expression
 * with the right stack depth.
 */
final class ArityInference {
    private static final int MAX_TRIES = 2000;
    private static final int ANY = -1;

    private final List<IrInstruction> instructions;
    private final int wanted;
    /** For each variable, the arities to choose from; or null for any. */
    private final @Nullable Function<String, BitSet> allowed;

    private final List<IrInstruction> calls = new ArrayList<>();
    private final int[] solution;
    private int solutions;
    private int tries;

    private ArityInference(EvaluationBlock expression, @Nullable Function<String, BitSet> allowed) {
        this.allowed = allowed;
        instructions = expression.instructions;
        wanted = valuesWanted(expression);
        solution = new int[instructions.size()];
        search(0, expression.isCase ? 1 : 0);
    }

    static void resolve(EvaluationBlock expression, PointsToSets pointsTo, ContainerClassifier classifier) {
        for (IrInstruction instruction : expression.instructions) {
            if (instruction.opcode == Opcode.CALL_VALUE) {
                resolveCalls(expression, instruction, variable -> pointsTo.aritiesOf(variable, classifier));
                break;
            }
        }
        IrInstruction consumer = expression.consumer;
        if (consumer != null && takesAll(consumer)) {
            int values = 0;
            for (IrInstruction instruction : expression.instructions) {
                values += instruction.pushes() - instruction.pops();
            }
            consumer.arguments = Math.max(0, consumer.opcode == Opcode.TUNNEL_ONWARDS ? values - 1 : values);
        }
    }

    private static void resolveCalls(
            EvaluationBlock expression, IrInstruction firstCall, Function<String, BitSet> aritiesOfVariable) {
        ArityInference arities = new ArityInference(expression, null);
        if (!arities.isCertain()) {
            arities = new ArityInference(expression, aritiesOfVariable);
        }
        if (!arities.isCertain()) {
            throw ImportCode.UNTRANSLATABLE.at(
                    firstCall.item.offset(),
                    arities.solutions == 0 && arities.tries <= MAX_TRIES
                            ? "no function that `" + firstCall.item.text() + "` can hold takes these arguments"
                            : "the JSON does not show how many arguments go to the function in `"
                                    + firstCall.item.text() + "`",
                    "use the story's `.ink` source, or give each such call a `~ temp` line of its own and export again");
        }
        for (int i = 0; i < arities.solution.length; i++) {
            expression.instructions.get(i).arguments = arities.solution[i];
        }
    }

    private static boolean takesAll(IrInstruction consumer) {
        return consumer.opcode == Opcode.DIVERT_TO_VALUE
                || consumer.opcode == Opcode.TUNNEL_TO_VALUE
                || consumer.opcode == Opcode.TUNNEL_ONWARDS;
    }

    private static int valuesWanted(EvaluationBlock expression) {
        IrInstruction consumer = expression.consumer;
        if (expression.instructions.get(expression.instructions.size() - 1).pushes() == 0) {
            return 0;
        }
        if (consumer != null && takesAll(consumer)) {
            return ANY;
        }
        return consumer != null && consumer.arguments > 0 ? consumer.arguments : 1;
    }

    private boolean isCertain() {
        return solutions == 1 && tries <= MAX_TRIES;
    }

    private void search(int from, int depth) {
        int index = from;
        for (; index < instructions.size() && instructions.get(index).opcode != Opcode.CALL_VALUE; index++) {
            if (instructions.get(index).pops() > depth) {
                return;
            }
            depth += instructions.get(index).pushes() - instructions.get(index).pops();
        }
        if (index < instructions.size()) {
            tryEachArity(index, depth);
        } else if ((wanted == ANY || depth == wanted) && solutions++ == 0) {
            for (int i = 0; i < solution.length; i++) {
                solution[i] = instructions.get(i).arguments;
            }
        }
    }

    private void tryEachArity(int index, int depth) {
        IrInstruction call = instructions.get(index);
        for (int arity = 0; arity < depth && solutions < 2 && ++tries <= MAX_TRIES; arity++) {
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
