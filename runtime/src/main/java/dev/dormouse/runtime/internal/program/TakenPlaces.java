package dev.dormouse.runtime.internal.program;

import java.util.BitSet;

/** The places whose address a story takes. Rows cover calls through a value to these, so no other may be called. */
public final class TakenPlaces {
    private TakenPlaces() {}

    public static BitSet of(Bytecode bytecode) {
        BitSet taken = new BitSet();
        for (Global global : bytecode.globals()) {
            if (global.push() == Opcode.PUSH_PLACE) {
                taken.set(global.operand());
            }
        }
        int[] code = bytecode.code();
        for (int address = 0; address < code.length; address = bytecode.next(address)) {
            if (bytecode.opcodeAt(address) == Opcode.PUSH_PLACE && !usesUpTarget(bytecode.opcodeAt(address + 2))) {
                taken.set(code[address + 1]);
            }
        }
        return taken;
    }

    /** The target in {@code SPAWN(-> guard)} never reaches a variable, so it cannot be called later. */
    private static boolean usesUpTarget(Opcode next) {
        return next == Opcode.SPAWN
                || next == Opcode.STOP
                || next == Opcode.VISITS_OF_VALUE
                || next == Opcode.TURNS_SINCE_VALUE
                || next == Opcode.DIVERT_TO_VALUE
                || next == Opcode.TUNNEL_TO_VALUE
                || next == Opcode.TUNNEL_ONWARDS;
    }
}
