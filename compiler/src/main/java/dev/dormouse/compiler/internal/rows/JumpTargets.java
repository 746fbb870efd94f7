package dev.dormouse.compiler.internal.rows;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Operand;
import java.util.Arrays;

/** Finds where calls, tunnels and diverts lead. */
final class JumpTargets {
    /** The destination is a value that is known only while the story runs. */
    static final int UNKNOWN = -2;

    private final Bytecode bytecode;
    private final StackDataFlow values;
    private final int[] scopeStarts;

    JumpTargets(Bytecode bytecode, StackDataFlow values) {
        this.bytecode = bytecode;
        this.values = values;
        scopeStarts = new int[bytecode.scopes().size()];
        for (int scope = 0; scope < scopeStarts.length; scope++) {
            scopeStarts[scope] = bytecode.scopes().get(scope).start();
        }
    }

    int scopeOf(int address) {
        int found = Arrays.binarySearch(scopeStarts, address);
        return found >= 0 ? found : -found - 2;
    }

    int scopeOfPlace(int place) {
        return scopeOf(bytecode.places().get(place).address());
    }

    /**
     * The address to which an instruction passes its arguments, {@link #UNKNOWN}, or {@code NONE} if it passes none.
     */
    int of(int address) {
        Opcode opcode = bytecode.opcodeAt(address);
        if (opcode.firstOperand() == Operand.FAR_ADDRESS) {
            return bytecode.code()[address + 1];
        }
        int place = placeOf(address);
        return place < 0 ? place : bytecode.places().get(place).address();
    }

    /** How many of an instruction's first arguments are dropped, because the place it names takes fewer. */
    int surplus(int address) {
        int place = placeOf(address);
        int arguments = bytecode.pops(address) - bytecode.opcodeAt(address).fixedPops();
        return place < 0 ? 0 : arguments - bytecode.places().get(place).parameters();
    }

    private int placeOf(int address) {
        Opcode opcode = bytecode.opcodeAt(address);
        if (opcode.stackTargetUse().runsTarget()) {
            return values.constantTarget(address) == NONE ? UNKNOWN : values.constantTarget(address);
        }
        return opcode.firstOperand() == Operand.EXTERNAL
                ? bytecode.externals().get(bytecode.code()[address + 1]).fallback()
                : NONE;
    }
}
