package dev.dormouse.compiler.internal.tools.lint;

import dev.dormouse.compiler.internal.rows.RowInference;
import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Finds the code that may run while an interrupt is armed. */
final class InterruptReach {
    private InterruptReach() {}

    static BitSet of(WriterAnalysis analysis) {
        Bytecode bytecode = analysis.bytecode();
        RowInference inference = analysis.inference();
        Map<Integer, IntArrayList> entries = new HashMap<>();
        IntArrayList arming = new IntArrayList();
        for (int at = 0; at < bytecode.code().length; at = bytecode.next(at)) {
            Opcode opcode = bytecode.opcodeAt(at);
            if (opcode.armsInterrupt()) {
                arming.push(at);
            } else if (inference.destinationOf(at) >= 0 && opcode != Opcode.SPAWN) {
                entries.computeIfAbsent(inference.scopeOf(inference.destinationOf(at)), unused -> new IntArrayList())
                        .add(at);
            }
        }
        // What a function or a tunnel arms is still armed when it has returned.
        for (int i = 0; i < arming.size(); i++) {
            IntArrayList callers = entries.remove(inference.scopeOf(arming.getInt(i)));
            if (callers != null) {
                arming.addAll(callers);
            }
        }
        BitSet reached = new BitSet();
        while (!arming.isEmpty()) {
            int at = arming.popInt();
            if (!reached.get(at)) {
                reached.set(at);
                if (bytecode.opcodeAt(at) == Opcode.PUSH_PLACE
                        && bytecode.opcodeAt(bytecode.next(at)) == Opcode.SPAWN) {
                    arming.push(bytecode.next(at));
                } else {
                    Reachability.forEachSuccessor(bytecode, at, arming::push);
                }
            }
        }
        return reached;
    }
}
