package dev.dormouse.compiler.internal.codegen;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;

/** Redirects each jump that lands on another jump to the final target. */
final class JumpThreading {
    /** Jumps may form a cycle, in a story that loops for ever. */
    private static final int MAX_HOPS = 8;

    private JumpThreading() {}

    static void apply(Bytecode bytecode) {
        int[] code = bytecode.code();
        for (int address = 0; address < code.length; address = bytecode.next(address)) {
            Opcode opcode = bytecode.opcodeAt(address);
            if (opcode == Opcode.JUMP || opcode == Opcode.JUMP_IF_FALSE || opcode == Opcode.JUMP_IF_TRUE) {
                for (int hop = 0; hop < MAX_HOPS && bytecode.opcodeAt(code[address + 1]) == Opcode.JUMP; hop++) {
                    code[address + 1] = code[code[address + 1] + 1];
                }
            }
        }
    }
}
