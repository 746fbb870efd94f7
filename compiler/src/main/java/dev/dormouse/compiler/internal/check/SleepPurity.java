package dev.dormouse.compiler.internal.check;

import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.report.SemanticCode;
import dev.dormouse.compiler.internal.rows.Impurity;
import dev.dormouse.compiler.internal.rows.RowInference;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Position;
import java.util.List;
import java.util.Map;

/** The condition of a sleep or an interrupt may be checked any number of times, so that must change nothing. */
public final class SleepPurity {
    /** A longer chain of calls is shown with its middle left out. */
    private static final int CALLS_SHOWN_AT_EACH_END = 5;

    private SleepPurity() {}

    /** Checks the conditions, each given by its index in the bytecode. */
    public static void check(
            Map<Integer, Expression> conditions, Bytecode bytecode, RowInference inference, Diagnostics diagnostics) {
        for (Map.Entry<Integer, Expression> condition : conditions.entrySet()) {
            if (diagnostics.isFull()) {
                return;
            }
            Impurity impurity = inference.impurityOf(condition.getKey()).orElse(null);
            if (impurity != null) {
                boolean interrupt =
                        bytecode.conditions().get(condition.getKey()).kind() == Condition.Kind.INTERRUPT;
                diagnostics.report(
                        interrupt ? SemanticCode.IMPURE_INTERRUPT : SemanticCode.IMPURE_SLEEP,
                        condition.getValue().span(),
                        (interrupt ? "an interrupt's" : "a sleep's")
                                + " condition must not change anything, but this one " + impurity.describe(),
                        "this may be checked any number of times",
                        chain(impurity, bytecode) + "do that before the " + (interrupt ? "interrupt is armed" : "sleep")
                                + ", and keep the result in a temp or a `VAR`");
            }
        }
    }

    private static String chain(Impurity impurity, Bytecode bytecode) {
        List<Impurity.Call> calls = impurity.calls();
        StringBuilder lines = new StringBuilder();
        String caller = "the condition";
        for (int i = 0; i < calls.size(); i++) {
            Impurity.Call call = calls.get(i);
            String callee = "`" + bytecode.scopes().get(call.scope()).path() + "`";
            if (i < CALLS_SHOWN_AT_EACH_END || i >= calls.size() - CALLS_SHOWN_AT_EACH_END) {
                lines.append(caller + " calls " + callee + " at " + position(bytecode, call.address()) + "\n");
            } else if (i == CALLS_SHOWN_AT_EACH_END) {
                lines.append("(" + (calls.size() - 2 * CALLS_SHOWN_AT_EACH_END) + " more calls)\n");
            }
            caller = callee;
        }
        if (!calls.isEmpty()) {
            lines.append(caller + " " + impurity.describe() + " at " + position(bytecode, impurity.address()) + "\n");
        }
        return lines.toString();
    }

    private static String position(Bytecode bytecode, int address) {
        Position position = bytecode.sourceMap().at(address);
        return position.file() + ":" + position.line();
    }
}
