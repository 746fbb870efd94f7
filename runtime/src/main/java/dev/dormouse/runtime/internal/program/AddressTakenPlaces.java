package dev.dormouse.runtime.internal.program;

import java.util.BitSet;

/**
 * The places that a story uses as values. The row of a call through a value covers only these, so the VM lets no other
 * be called that way.
 *
 * <p>Ink lets a knot be called through a variable too. A story that sleeps or spawns gives that up, or any knot that it
 * keeps in a variable would make every such call impure.
 */
public final class AddressTakenPlaces {
    private AddressTakenPlaces() {}

    public static BitSet of(Bytecode bytecode) {
        BitSet taken = new BitSet();
        for (Global global : bytecode.globals()) {
            if (global.push() == Opcode.PUSH_PLACE) {
                taken.set(global.operand());
            }
        }
        int[] code = bytecode.code();
        boolean plainInk = bytecode.sleeps().isEmpty();
        for (int address = 0; address < code.length; address = bytecode.next(address)) {
            Opcode opcode = bytecode.opcodeAt(address);
            plainInk &= opcode.effects().targetUse() != TargetUse.SPAWN && !opcode.armsInterrupt();
            if (opcode == Opcode.PUSH_PLACE && !consumesTarget(bytecode.opcodeAt(address + 2))) {
                taken.set(code[address + 1]);
            }
        }
        for (int place = 0; !plainInk && place < bytecode.places().size(); place++) {
            if (bytecode.places().get(place).kind() != Place.Kind.FUNCTION) {
                taken.clear(place);
            }
        }
        return taken;
    }

    /** The target in {@code SPAWN(-> guard)} never reaches a variable, so it cannot be called later. */
    private static boolean consumesTarget(Opcode next) {
        return next.stackTargetUse() != TargetUse.NONE && next.stackTargetUse() != TargetUse.CALL;
    }
}
