package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import java.util.BitSet;

/**
 * Finds the addresses at which the {@link HotLoop} has a fast path, for one instruction or a sequence. The code is not
 * rewritten, so a jump may land in the middle of a sequence, and no other class is affected.
 */
final class FastPaths {
    // The kinds lie far apart so that the JIT finds them by branches, which predict better than its jump table.

    /** Leave it to the interpreter. */
    static final int NONE = 0;

    static final int PUSH_INT = 8;
    static final int PUSH_BOOL = 16;
    static final int POP = 24;
    static final int DUPLICATE = 32;
    static final int GET_TEMP = 40;
    static final int STORE_TEMP = 48;

    /** This and the next three are for a shared cell, which is the argument. */
    static final int GET_GLOBAL = 56;

    static final int GET_VISITS = 60;

    static final int SET_GLOBAL = 64;
    static final int VISIT = 72;
    static final int ADD = 80;
    static final int SUBTRACT = 88;
    static final int NOT = 96;

    /** The argument has a bit for each outcome that makes it true: less, equal, greater. */
    static final int COMPARE = 104;

    static final int JUMP = 112;

    /** The argument is 1 to jump on true. */
    static final int BRANCH = 120;

    /** The argument is the scope that it calls. */
    static final int CALL = 128;

    /** The argument is 1 at the end of a function, where it returns nothing. */
    static final int RETURN = 136;

    /** A line end, where a function that has printed nothing swallows it. */
    static final int NEWLINE = 144;

    /** A temp, a constant, a comparison and a conditional jump. The argument has the outcomes on which to jump. */
    static final int COMPARE_TEMP_AND_BRANCH = 152;

    /** A temp plus or minus a constant. The argument is the sign. */
    static final int OFFSET_TEMP = 160;

    static final int REF_GLOBAL = 168;

    /** The argument is 0 for "and", and 1 for "or". */
    static final int LOGICAL = 176;

    /** One case of a switch: like {@link #COMPARE_TEMP_AND_BRANCH}, for a copy of the value on top of the stack. */
    static final int COMPARE_TOP_AND_BRANCH = 184;

    static final int LIST_COUNT = 192;

    /** A line end that leads straight to the end of a function, which trims it again. */
    static final int LAST_LINE_END = 200;

    static final int KIND_BITS = 8;
    static final int KIND_MASK = (1 << KIND_BITS) - 1;

    private static final int MAX_STEPS_TO_END = 8;

    private static final int LESS = 1;
    private static final int EQUAL = 2;
    private static final int GREATER = 4;
    private static final int ANY_OUTCOME = LESS | EQUAL | GREATER;

    private final Bytecode bytecode;
    private final int[] code;
    private final Executable program;
    private final BitSet avoided;
    private final int[] scopeAt;
    private final int[][] tempNames;
    private final int[] fastPaths;

    private final boolean[] inFunction;

    /** Whether the search is in a function, before any text. Elsewhere, some paths would be entered only to be left. */
    private boolean maybeSilent;

    private FastPaths(Executable program, BitSet avoided) {
        this.program = program;
        this.avoided = avoided;
        bytecode = program.bytecode();
        scopeAt = program.scopeAt;
        tempNames = program.tempNames;
        code = bytecode.code();
        fastPaths = new int[code.length];
        inFunction = new boolean[tempNames.length];
        for (Place place : bytecode.places()) {
            inFunction[scopeAt[place.address()]] |= place.kind() == Place.Kind.FUNCTION;
        }
    }

    /**
     * For each address, a kind in the low bits and its argument above them.
     *
     * @param avoided the addresses that the interpreter must see. No path starts at one, or runs past it.
     */
    static int[] find(Executable program, BitSet avoided) {
        FastPaths finder = new FastPaths(program, avoided);
        for (int at = 0; at < finder.code.length; at = finder.bytecode.next(at)) {
            finder.fastPaths[at] = finder.fastPathAt(at);
        }
        return finder.fastPaths;
    }

    private int fastPathAt(int at) {
        Opcode opcode = bytecode.opcodeAt(at);
        boolean startsScope = at == 0 || scopeAt[at] != scopeAt[at - 1];
        maybeSilent = (startsScope ? inFunction[scopeAt[at]] : maybeSilent) && opcode != Opcode.TEXT;
        if (avoided.get(at)) {
            return NONE;
        }
        return switch (opcode) {
            case PUSH_INT -> PUSH_INT;
            case PUSH_BOOL -> PUSH_BOOL;
            case POP -> POP;
            case DUPLICATE -> startingWithDuplicate(at);
            case GET_TEMP -> hasSlot(at) ? startingWithTemp(at) : NONE;
            case SET_TEMP, DECLARE_TEMP -> hasSlot(at) ? STORE_TEMP : NONE;
            case GET_GLOBAL -> onShared(GET_GLOBAL, code[at + 1]);
            case SET_GLOBAL -> onShared(SET_GLOBAL, code[at + 1]);
            case GET_VISITS -> onShared(GET_VISITS, bytecode.cells().visits(code[at + 1]));
            case VISIT -> onShared(VISIT, bytecode.cells().visits(code[at + 1]));
            case ADD -> ADD;
            case SUBTRACT -> SUBTRACT;
            case NOT -> NOT;
            case JUMP -> JUMP;
            case JUMP_IF_FALSE -> BRANCH;
            case JUMP_IF_TRUE -> with(BRANCH, 1);
            case CALL -> with(CALL, scopeAt[code[at + 1]]);
            case RETURN -> RETURN;
            case NEWLINE -> maybeSilent ? NEWLINE : lastLineEnd(at);
            case OUT_OF_CONTENT -> maybeSilent ? with(RETURN, 1) : NONE;
            case LIST_COUNT -> LIST_COUNT;
            case REF_GLOBAL -> REF_GLOBAL;
            case AND -> LOGICAL;
            case OR -> with(LOGICAL, 1);
            default -> outcomes(opcode) == 0 ? NONE : with(COMPARE, outcomes(opcode));
        };
    }

    private boolean hasSlot(int at) {
        return code[at + 1] < tempNames[scopeAt[at]].length;
    }

    private int lastLineEnd(int at) {
        int next = at;
        for (int steps = 0; steps < MAX_STEPS_TO_END; steps++) {
            if (is(next, Opcode.JUMP) && code[next + 1] > next) {
                next = code[next + 1];
            } else if (is(next, Opcode.NEWLINE)) {
                next++;
            }
        }
        return inFunction[scopeAt[at]] && is(next, Opcode.OUT_OF_CONTENT) ? LAST_LINE_END : NONE;
    }

    private int startingWithDuplicate(int at) {
        int outcomes = is(at + 1, Opcode.PUSH_INT) ? branchOutcomes(at + 1) : 0;
        return outcomes == 0 ? DUPLICATE : with(COMPARE_TOP_AND_BRANCH, outcomes);
    }

    private int startingWithTemp(int at) {
        if (!is(at + 2, Opcode.PUSH_INT)) {
            return GET_TEMP;
        }
        if (is(at + 4, Opcode.ADD) || is(at + 4, Opcode.SUBTRACT)) {
            return with(OFFSET_TEMP, is(at + 4, Opcode.ADD) ? 1 : -1);
        }
        return branchOutcomes(at + 2) == 0 ? GET_TEMP : with(COMPARE_TEMP_AND_BRANCH, branchOutcomes(at + 2));
    }

    /** If a comparison and a forward jump follow the constant at an address, the outcomes on which it jumps. */
    private int branchOutcomes(int constant) {
        int jump = constant + 3;
        int outcomes = jump < code.length && !avoided.get(constant + 2) ? outcomes(bytecode.opcodeAt(constant + 2)) : 0;
        boolean onTrue = outcomes != 0 && is(jump, Opcode.JUMP_IF_TRUE);
        boolean onFalse = outcomes != 0 && is(jump, Opcode.JUMP_IF_FALSE);
        if (!(onTrue || onFalse) || code[jump + 1] <= jump) {
            return 0;
        }
        return onTrue ? outcomes : ANY_OUTCOME & ~outcomes;
    }

    private static int outcomes(Opcode comparison) {
        return switch (comparison) {
            case LESS -> LESS;
            case LESS_OR_EQUAL -> LESS | EQUAL;
            case EQUAL -> EQUAL;
            case NOT_EQUAL -> LESS | GREATER;
            case GREATER_OR_EQUAL -> EQUAL | GREATER;
            case GREATER -> GREATER;
            default -> 0;
        };
    }

    static boolean isOutcome(int outcomes, int a, int b) {
        return (outcomes & (a < b ? LESS : a == b ? EQUAL : GREATER)) != 0;
    }

    private boolean is(int at, Opcode opcode) {
        return at < code.length && !avoided.get(at) && bytecode.opcodeAt(at) == opcode;
    }

    private int onShared(int kind, int cell) {
        return program.isLocal(cell) || cell > Integer.MAX_VALUE >> KIND_BITS ? NONE : with(kind, cell);
    }

    private static int with(int kind, int argument) {
        return argument << KIND_BITS | kind;
    }
}
