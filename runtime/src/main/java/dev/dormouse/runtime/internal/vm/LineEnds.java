package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.program.Opcode;
import java.util.HashSet;
import java.util.Set;

/**
 * Finds the line ends that are final: on every way on from them, words come before any glue or stop. A look-ahead from
 * one of those would only be undone. Any number of threads may share it: a race only repeats the work.
 */
final class LineEnds {
    private static final int MAX_INSTRUCTIONS = 300;

    private static final byte UNKNOWN = 0;
    private static final byte FINAL = 1;
    private static final byte OPEN = 2;

    private final Executable program;
    private final byte[] byAddress;

    LineEnds(Executable program) {
        this.program = program;
        byAddress = new byte[program.code.length];
    }

    /** For a line that has ended just before this address, outside any string or tag. */
    boolean isFinal(int address) {
        if (byAddress[address] == UNKNOWN) {
            byAddress[address] = reachesWords(address, false, new HashSet<>()) ? FINAL : OPEN;
        }
        return byAddress[address] == FINAL;
    }

    /**
     * Whether every way on from an address prints words, returns from a call that the search made, or joins a way that
     * it has seen. A loop that never gets out would end the look-ahead with a fault, which also undoes it.
     */
    private boolean reachesWords(int from, boolean inCall, Set<Integer> seen) {
        int[] code = program.code;
        int at = from;
        while (seen.add(inCall ? ~at : at)) {
            Opcode opcode = Opcode.of(code[at]);
            if (opcode == Opcode.TEXT && !program.fragment(code[at + 1]).blank()) {
                return program.fragment(code[at + 1]).isWords();
            }
            if (opcode == Opcode.RETURN || opcode == Opcode.OUT_OF_CONTENT) {
                return inCall;
            }
            boolean harmless = seen.size() <= MAX_INSTRUCTIONS
                    && switch (opcode) {
                        case TEXT, NEWLINE, PRINT, JUMP, DIVERT -> true;
                        case JUMP_IF_FALSE, JUMP_IF_TRUE -> reachesWords(code[at + 1], inCall, seen);
                        case CALL -> reachesWords(code[at + 1], true, seen);
                        default -> opcode.onlyComputes();
                    };
            if (!harmless) {
                return false;
            }
            at = opcode.fallsThrough() ? at + opcode.length() : code[at + 1];
        }
        return true;
    }
}
