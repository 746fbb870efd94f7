package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Place;
import java.util.Arrays;

/**
 * Decides which temps get a slot in their scope's frame. A frame is copied at every stop and look-ahead, so it is kept
 * small. The other temps live among the frame's {@link CarriedTemps}, which are shared rather than copied.
 */
final class FrameSlots {
    private static final int MAX_SLOTS = 64;

    private FrameSlots() {}

    /** For each scope, the first of its names. Every parameter gets a slot, since arguments arrive on the stack. */
    static int[][] assign(Bytecode bytecode, int[] scopeAt, int[][] names) {
        int[][] slots = names.clone();
        int[] parameters = null;
        for (int scope = 0; scope < names.length; scope++) {
            if (names[scope].length > MAX_SLOTS) {
                parameters = parameters == null ? countParameters(bytecode, scopeAt) : parameters;
                slots[scope] = Arrays.copyOf(names[scope], Math.max(MAX_SLOTS, parameters[scope]));
            }
        }
        return slots;
    }

    private static int[] countParameters(Bytecode bytecode, int[] scopeAt) {
        int[] parameters = new int[bytecode.scopes().size()];
        for (Place place : bytecode.places()) {
            int scope = scopeAt[place.address()];
            parameters[scope] = Math.max(parameters[scope], place.parameters());
        }
        int[] code = bytecode.code();
        for (int at = 0; at < code.length; at = bytecode.next(at)) {
            Opcode opcode = bytecode.opcodeAt(at);
            if (opcode == Opcode.DIVERT || opcode == Opcode.CALL || opcode == Opcode.TUNNEL) {
                int scope = scopeAt[code[at + 1]];
                parameters[scope] = Math.max(parameters[scope], code[at + 2]);
            }
        }
        return parameters;
    }
}
