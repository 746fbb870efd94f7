package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Rows;
import dev.dormouse.runtime.internal.program.TargetUse;
import java.util.HashMap;
import java.util.Map;

/** Whether a choice's condition had a side effect when the choice was gathered. One that had is never run again. */
public enum ChoicePurity {
    /** Not tested, so the condition's row and the bindings of its externals decide. */
    UNTESTED,
    PURE,
    IMPURE;

    /** The conditions of choices that only a trial run can show to be pure, by the address at which they start. */
    static Map<Integer, Integer> findUncertain(Bytecode bytecode, Rows rows) {
        Map<Integer, Integer> starts = new HashMap<>();
        for (ChoiceSite site : bytecode.choices()) {
            if (site.condition() != Bytecode.NONE) {
                Condition condition = bytecode.conditions().get(site.condition());
                boolean doubtful =
                        !rows.rows().get(rows.ofCondition()[site.condition()]).pure()
                                || !bytecode.externals().isEmpty();
                for (int at = condition.start(); at < condition.end(); at = bytecode.next(at)) {
                    Opcode opcode = bytecode.opcodeAt(at);
                    if (opcode == Opcode.REF_TEMP
                            || (doubtful && opcode.effects().targetUse() == TargetUse.CALL)) {
                        starts.put(condition.start(), site.condition());
                    }
                }
            }
        }
        return starts;
    }
}
