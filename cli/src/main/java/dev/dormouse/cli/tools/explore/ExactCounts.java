package dev.dormouse.cli.tools.explore;

import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.SleepSite;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** The sleeps that wait for a counter to equal a number, which it may step over. A counter only rises, or only falls. */
final class ExactCounts {
    private record Count(int global, int wanted) {}

    private final Bytecode bytecode;
    private final BitSet mayRise = new BitSet();
    private final BitSet mayFall = new BitSet();

    /** By the sleep's address. */
    private final Map<Integer, Count> counts = new HashMap<>();

    ExactCounts(Bytecode bytecode) {
        this.bytecode = bytecode;
        int[] code = bytecode.code();
        BitSet readSinceLastWrite = new BitSet();
        for (int before = 0, at = 0; at < code.length; before = at, at = bytecode.next(at)) {
            switch (bytecode.opcodeAt(at)) {
                case GET_GLOBAL -> readSinceLastWrite.set(code[at + 1]);
                case REF_GLOBAL -> noteWrite(code[at + 1], Opcode.REF_GLOBAL);
                case SET_GLOBAL -> {
                    noteWrite(
                            code[at + 1],
                            readSinceLastWrite.get(code[at + 1]) ? bytecode.opcodeAt(before) : Opcode.SET_GLOBAL);
                    readSinceLastWrite.clear();
                }
                case SLEEP -> noteSleep(at, bytecode.sleeps().get(code[at + 1]));
                default -> {}
            }
        }
    }

    private void noteWrite(int global, Opcode by) {
        if (by != Opcode.SUBTRACT) {
            mayRise.set(global);
        }
        if (by != Opcode.ADD) {
            mayFall.set(global);
        }
    }

    private void noteSleep(int address, SleepSite sleep) {
        if (!sleep.isOpenEnded()) {
            return;
        }
        Condition condition = bytecode.conditions().get(sleep.condition());
        int first = condition.start();
        int second = bytecode.next(first);
        int test = bytecode.next(second);
        if (test + 1 != condition.end() || bytecode.opcodeAt(test) != Opcode.EQUAL) {
            return;
        }
        int read = bytecode.opcodeAt(first) == Opcode.GET_GLOBAL ? first : second;
        int number = read == first ? second : first;
        if (bytecode.opcodeAt(read) == Opcode.GET_GLOBAL && bytecode.opcodeAt(number) == Opcode.PUSH_INT) {
            counts.put(address, new Count(bytecode.code()[read + 1], bytecode.code()[number + 1]));
        }
    }

    /** Whether a flow that sleeps at an address waits for a value that its counter has left behind. */
    boolean isMissed(int address, Flow flow) {
        Count count = counts.get(address);
        if (count == null) {
            return false;
        }
        Global global = bytecode.globals().get(count.global());
        if (global.marks().hostWritten() || !(flow.get(global.name()) instanceof Value.IntValue now)) {
            return false;
        }
        return now.value() > count.wanted()
                ? !mayFall.get(count.global())
                : now.value() < count.wanted() && !mayRise.get(count.global());
    }
}
