package dev.dormouse.compiler.internal.rows;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Operand;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Follows references and constant divert targets over the operand stack, to the instructions that take them.
 *
 * <p>A value is identified by the address that pushed it, and a whole stack by its top value.
 */
final class StackDataFlow {
    private static final int UNREACHED = -2;

    /** The instruction that takes a reference, and which of its arguments that is. */
    record Use(int address, int argument) {}

    private final Bytecode bytecode;
    private final int[] code;
    private final int[] topBefore;
    private final int[] below;
    private final BitSet ambiguous = new BitSet();
    private final BitSet usedTwice = new BitSet();
    private final Int2ObjectOpenHashMap<Use> uses = new Int2ObjectOpenHashMap<>();
    private final Int2IntOpenHashMap targets = new Int2IntOpenHashMap();
    private final IntArrayList references = new IntArrayList();
    private final IntArrayList worklist = new IntArrayList();

    StackDataFlow(Bytecode bytecode) {
        this.bytecode = bytecode;
        code = bytecode.code();
        topBefore = new int[code.length];
        below = new int[code.length];
        targets.defaultReturnValue(NONE);
        Arrays.fill(topBefore, UNREACHED);
        for (int address = 0; address < code.length; address = bytecode.next(address)) {
            if (topBefore[address] == UNREACHED) {
                reach(address, NONE);
                while (!worklist.isEmpty()) {
                    visit(worklist.popInt());
                }
            }
        }
    }

    /** The addresses of all {@code REF_GLOBAL} and {@code REF_TEMP} instructions. */
    IntArrayList references() {
        return references;
    }

    /** Where a reference goes, or null if that is not certain. */
    @Nullable
    Use useOf(int reference) {
        return ambiguous.get(reference) || usedTwice.get(reference) ? null : uses.get(reference);
    }

    /** The place that is always on top of the stack at an instruction, or {@link Bytecode#NONE}. */
    int constantTarget(int address) {
        int push = targets.get(address);
        return push == NONE || ambiguous.get(push) ? NONE : code[push + 1];
    }

    private void visit(int address) {
        Opcode opcode = bytecode.opcodeAt(address);
        int top = topBefore[address];
        for (int argument = bytecode.pops(address) - 1; argument >= 0 && top != NONE; argument--) {
            consume(top, address, argument);
            top = below[top];
        }
        if (opcode == Opcode.DUPLICATE) {
            top = topBefore[address];
        }
        if (opcode.pushes() > 0) {
            below[address] = top;
            top = address;
        }
        switch (opcode) {
            case REF_GLOBAL, REF_TEMP -> references.add(address);

            case FORK -> reach(code[address + 1], without(top, code[address + 2]));
            case SLEEP -> reach(bytecode.sleeps().get(code[address + 1]).resume(), top);
            default -> {
                if (opcode.firstOperand() == Operand.NEAR_ADDRESS) {
                    reach(code[address + 1], top);
                }
            }
        }
        if (opcode.fallsThrough()) {
            reach(address + opcode.length(), top);
        }
    }

    private void consume(int value, int address, int argument) {
        Opcode push = bytecode.opcodeAt(value);
        if (push == Opcode.PUSH_PLACE && value == topBefore[address]) {
            targets.put(address, value);
        } else if ((push == Opcode.REF_GLOBAL || push == Opcode.REF_TEMP)
                && uses.put(value, new Use(address, argument)) != null) {
            usedTwice.set(value);
        }
    }

    private int without(int top, int count) {
        for (int i = 0; i < count && top != NONE; i++) {
            top = below[top];
        }
        return top;
    }

    private void reach(int address, int top) {
        if (topBefore[address] == UNREACHED) {
            topBefore[address] = top;
            worklist.push(address);
        } else if (topBefore[address] != top) {
            invalidate(top);
            invalidate(topBefore[address]);
        }
    }

    /** Two paths meet with different values on the stack, so none of those can be followed further. */
    private void invalidate(int top) {
        for (int value = top; value != NONE && !ambiguous.get(value); value = below[value]) {
            ambiguous.set(value);
        }
    }
}
