package dev.dormouse.runtime.internal.format;

import static dev.dormouse.runtime.internal.format.Verifier.require;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Operand;
import dev.dormouse.runtime.internal.program.StackDepths;
import java.util.Arrays;

/**
 * Checks that each condition can run apart from its flow: it jumps only within its own code, pops only its own values,
 * and leaves one value.
 */
final class ConditionChecks {
    private final Bytecode bytecode;
    private final StackDepths depths;

    /** Where the condition that starts at an address ends, once it has been checked; otherwise 0. */
    private final int[] checkedUntil;

    private final boolean[] seen;

    ConditionChecks(Bytecode bytecode, StackDepths depths) {
        this.bytecode = bytecode;
        this.depths = depths;
        checkedUntil = new int[bytecode.code().length];
        seen = new boolean[checkedUntil.length];
    }

    /** Inner conditions go first, so that the outer ones can skip them. */
    void run() {
        long[] byLength = new long[bytecode.conditions().size()];
        for (int i = 0; i < byLength.length; i++) {
            Condition condition = bytecode.conditions().get(i);
            byLength[i] = (long) (condition.end() - condition.start()) << Integer.SIZE | i;
        }
        Arrays.sort(byLength);
        for (long entry : byLength) {
            check(bytecode.conditions().get((int) entry));
        }
    }

    private void check(Condition condition) {
        int start = condition.start();
        if (!depths.isReachable(start)) {
            return;
        }
        int address = start;
        while (address < condition.end()) {
            if (depths.isReachable(address)) {
                checkInstruction(condition, address);
            }
            require(checkedUntil[address] != 0 || !seen[address], address, "two conditions overlap");
            seen[address] = true;
            address = Math.max(bytecode.next(address), checkedUntil[address]);
        }
        require(address == condition.end(), start, "two conditions overlap");
        require(
                !depths.isReachable(address)
                        || (depths.valuesAt(address) == depths.valuesAt(start) + 1
                                && depths.stringsAt(address) == depths.stringsAt(start)),
                start,
                "a condition does not leave one value");
        checkedUntil[start] = address;
    }

    private void checkInstruction(Condition condition, int address) {
        Opcode opcode = bytecode.opcodeAt(address);
        require(
                depths.valuesAt(address) - bytecode.pops(address) >= depths.valuesAt(condition.start())
                        && depths.stringsAt(address) >= depths.stringsAt(condition.start()),
                address,
                "a condition takes a value from outside itself");
        if (opcode.length() > 1 && opcode.operands().get(0) == Operand.NEAR_ADDRESS) {
            int target = bytecode.code()[address + 1];
            require(target >= condition.start() && target <= condition.end(), address, "a jump leaves its condition");
        }
    }
}
