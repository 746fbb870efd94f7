package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.program.Opcode;
import org.jspecify.annotations.Nullable;

/**
 * Finds the line ends that no glue can remove, because every way on from them prints words first. A look-ahead from one
 * of those would only be undone. Any number of threads may share it: a race only repeats the work.
 */
final class LineEnds {
    private static final int MAX_INSTRUCTIONS = 100;
    private static final int NOT_CERTAIN = -1;

    private static final byte UNKNOWN = 0;
    private static final byte FINAL = 1;
    private static final byte OPEN = 2;

    /** Where the calls that the search has entered return to, innermost first. */
    private record Return(int address, @Nullable Return outer) {}

    private final Executable program;
    private final byte[] byAddress;

    LineEnds(Executable program) {
        this.program = program;
        byAddress = new byte[program.code.length];
    }

    /** For a line that has ended just before this address, outside any string or tag. */
    boolean isFinal(int address) {
        if (byAddress[address] == UNKNOWN) {
            byAddress[address] = search(address, null, MAX_INSTRUCTIONS) == NOT_CERTAIN ? OPEN : FINAL;
        }
        return byAddress[address] == FINAL;
    }

    /** Follows every way on until it prints words. Returns what is left of the budget, or {@link #NOT_CERTAIN}. */
    private int search(int from, @Nullable Return calls, int budget) {
        int[] code = program.code;
        Return returns = calls;
        int at = from;
        for (int left = budget; left > 0; left--) {
            Opcode opcode = Opcode.of(code[at]);
            int next = at + opcode.length();
            switch (opcode) {
                case TEXT -> {
                    TextFragment text = program.fragment(code[at + 1]);
                    if (!text.blank()) {
                        return text.isWords() ? left : NOT_CERTAIN;
                    }
                }
                case JUMP, DIVERT -> next = code[at + 1];
                case JUMP_IF_FALSE, JUMP_IF_TRUE -> left = search(code[at + 1], returns, left - 1);
                case CALL -> {
                    returns = new Return(next, returns);
                    next = code[at + 1];
                }
                case RETURN, OUT_OF_CONTENT -> {
                    if (returns == null) {
                        return NOT_CERTAIN;
                    }
                    next = returns.address;
                    returns = returns.outer;
                }
                case PUSH_INT,
                        PUSH_FLOAT,
                        PUSH_BOOL,
                        PUSH_STRING,
                        PUSH_LIST,
                        PUSH_PLACE,
                        PUSH_VOID,
                        POP,
                        DUPLICATE -> {}
                case GET_GLOBAL, SET_GLOBAL, REF_GLOBAL, GET_TEMP, SET_TEMP, DECLARE_TEMP, REF_TEMP -> {}
                case VISIT,
                        GET_VISITS,
                        ADVANCE,
                        NEWLINE,
                        PRINT,
                        ADD,
                        SUBTRACT,
                        MULTIPLY,
                        NOT,
                        AND,
                        OR,
                        HAS,
                        HAS_NOT -> {}
                case EQUAL, NOT_EQUAL, LESS, GREATER, LESS_OR_EQUAL, GREATER_OR_EQUAL -> {}
                default -> {
                    return NOT_CERTAIN;
                }
            }
            at = next;
        }
        return NOT_CERTAIN;
    }
}
