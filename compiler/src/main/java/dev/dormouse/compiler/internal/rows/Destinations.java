package dev.dormouse.compiler.internal.rows;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import java.util.Arrays;

/** Tells where calls, tunnels and diverts lead. */
final class Destinations {
    /** The destination is a value that is known only while the story runs. */
    static final int UNKNOWN = -2;

    private final Bytecode bytecode;
    private final ValueFlow values;
    private final int[] scopeStarts;

    Destinations(Bytecode bytecode, ValueFlow values) {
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

    /** The address to which an instruction passes its arguments, {@link #UNKNOWN}, or {@code NONE} if it passes none. */
    int of(int address) {
        int[] code = bytecode.code();
        return switch (bytecode.opcodeAt(address)) {
            case CALL, TUNNEL, DIVERT -> code[address + 1];
            case CALL_VALUE, TUNNEL_TO_VALUE, DIVERT_TO_VALUE, TUNNEL_ONWARDS, SPAWN ->
                addressOr(values.constantTarget(address), UNKNOWN);
            case CALL_EXTERNAL ->
                addressOr(bytecode.externals().get(code[address + 1]).fallback(), NONE);
            default -> NONE;
        };
    }

    private int addressOr(int place, int otherwise) {
        return place == NONE ? otherwise : bytecode.places().get(place).address();
    }
}
