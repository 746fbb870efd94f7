package dev.dormouse.runtime.internal.program;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import java.util.Arrays;

/**
 * How many values a frame has on its operand stack, and how many strings it has begun, before each instruction. Both
 * are the same on every path to it, or the code is refused. The indices and addresses in the code must be in range.
 */
public final class StackDepths {
    private final Bytecode bytecode;
    private final int[] code;
    private final int[] values;
    private final int[] strings;
    private final boolean[] inSleepCondition;

    /** The worklist, which each address enters once. A plain array avoids loading a list's classes at start-up. */
    private final int[] worklist;

    private int worklistSize;

    private StackDepths(Bytecode bytecode) {
        this.bytecode = bytecode;
        code = bytecode.code();
        values = new int[code.length];
        strings = new int[code.length];
        inSleepCondition = new boolean[code.length];
        worklist = new int[code.length];
        Arrays.fill(values, NONE);
    }

    /**
     * Follows every path from the top of the story and from each place.
     *
     * @throws InvalidBytecodeException if two paths disagree, or an instruction takes what is not there
     */
    public static StackDepths of(Bytecode bytecode) {
        StackDepths depths = new StackDepths(bytecode);
        depths.enter(0);
        for (Place place : bytecode.places()) {
            depths.enter(place.address());
        }
        while (depths.worklistSize > 0) {
            depths.visit(depths.worklist[--depths.worklistSize]);
        }
        return depths;
    }

    /** Whether a number, in range or not, is the address of an instruction that can run. */
    public boolean isReachable(int address) {
        return address >= 0 && address < code.length && values[address] != NONE;
    }

    /** The depth of the operand stack before a reachable instruction, not counting temps. */
    public int valuesAt(int address) {
        return values[address];
    }

    /** How many strings are being gathered before a reachable instruction. */
    public int stringsAt(int address) {
        return strings[address];
    }

    /**
     * Whether an instruction runs only while a deferred condition is checked, so that no flow can be suspended at it.
     */
    public boolean isInSleepCondition(int address) {
        return inSleepCondition[address];
    }

    private void visit(int address) {
        Opcode opcode = bytecode.opcodeAt(address);
        int pops = bytecode.pops(address);
        if (pops < 0 || pops > values[address]) {
            throw new InvalidBytecodeException(address, opcode + " takes more values than there are");
        }
        int depth = values[address] - pops + opcode.pushes();
        int openStrings = strings[address];
        boolean checking = inSleepCondition[address];
        switch (opcode) {
            case BEGIN_STRING -> openStrings++;
            case END_STRING, END_CHOICE_TEXT -> {
                if (--openStrings < 0) {
                    throw new InvalidBytecodeException(address, "a string ends that was never begun");
                }
            }

            case FORK -> {
                if (code[address + 2] < 0 || code[address + 2] > depth) {
                    throw new InvalidBytecodeException(address, "a thread takes more values than there are");
                }
                reach(code[address + 1], depth - code[address + 2], openStrings, checking);
            }
            case CHOICE -> enter(bytecode.choices().get(code[address + 1]).target());
            case SLEEP -> {
                SleepSite sleep = bytecode.sleeps().get(code[address + 1]);
                reach(sleep.resume(), depth, openStrings, checking);
                if (sleep.condition() != NONE) {
                    reach(address + opcode.length(), depth, openStrings, true);
                }
            }
            case CONDITION_END -> {
                if (!checking) {
                    throw new InvalidBytecodeException(address, "a sleep's condition can run outside a check");
                }
            }
            default -> {
                if (opcode.firstOperand() == Operand.NEAR_ADDRESS) {
                    reach(code[address + 1], depth, openStrings, checking);
                } else if (opcode.firstOperand() == Operand.FAR_ADDRESS) {
                    enter(code[address + 1]);
                }
            }
        }
        if (opcode.fallsThrough()) {
            reach(address + opcode.length(), depth, openStrings, checking || opcode.armsInterrupt());
        }
    }

    private void enter(int address) {
        reach(address, 0, 0, false);
    }

    private void reach(int address, int depth, int openStrings, boolean checking) {
        if (values[address] == NONE) {
            values[address] = depth;
            strings[address] = openStrings;
            inSleepCondition[address] = checking;
            worklist[worklistSize++] = address;
        } else if (values[address] != depth) {
            throw new InvalidBytecodeException(
                    address, "paths meet with " + values[address] + " and with " + depth + " values on the stack");
        } else if (strings[address] != openStrings || inSleepCondition[address] != checking) {
            throw new InvalidBytecodeException(address, "paths meet from inside and outside a string or a condition");
        }
    }
}
