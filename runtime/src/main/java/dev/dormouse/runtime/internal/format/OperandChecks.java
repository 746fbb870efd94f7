package dev.dormouse.runtime.internal.format;

import static dev.dormouse.runtime.internal.format.Verifier.require;
import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.ChoiceSite;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Opcode;
import dev.dormouse.runtime.internal.program.Operand;
import dev.dormouse.runtime.internal.program.SleepSite;
import java.util.BitSet;

/** Checks each instruction's operands, and that the table entries they name agree with the code around them. */
final class OperandChecks {
    private final Bytecode bytecode;
    private final int[] code;
    private final InstructionBoundaries instructions;
    private final boolean[] choicesSeen;
    private final boolean[] sleepsSeen;
    private final BitSet interruptStarts = new BitSet();
    private int address;
    private int scope;

    OperandChecks(Bytecode bytecode, InstructionBoundaries instructions) {
        this.bytecode = bytecode;
        this.instructions = instructions;
        code = bytecode.code();
        choicesSeen = new boolean[bytecode.choices().size()];
        sleepsSeen = new boolean[bytecode.sleeps().size()];
    }

    void run() {
        for (Condition condition : bytecode.conditions()) {
            if (condition.kind() == Condition.Kind.INTERRUPT) {
                require(
                        bytecode.opcodeAt(condition.end()) == Opcode.CONDITION_END,
                        condition.start(),
                        "an interrupt's condition has no end");
                interruptStarts.set(condition.start());
            }
        }
        while (address < code.length) {
            check(bytecode.opcodeAt(address));
        }
    }

    private void check(Opcode opcode) {
        for (int i = 1; i < opcode.length(); i++) {
            scope = instructions.scopeAt(address);
            check(opcode.operands().get(i - 1), code[address + i]);
        }
        if (opcode.armsInterrupt()) {
            require(
                    interruptStarts.get(address + opcode.length()),
                    address,
                    "an interrupt's condition does not stand right after it");
        }
        address += opcode.length();
    }

    private void check(Operand kind, int value) {
        switch (kind) {
            case NUMBER -> {}
            case ARGUMENTS -> require(value >= 0, address, "a call has fewer than no arguments");
            case NEAR_ADDRESS -> near(value);
            case FAR_ADDRESS -> fitsArguments(value, code[address + 2]);
            case STRING -> index(value, bytecode.strings().size());
            case LIST -> index(value, bytecode.lists().size());
            case LIST_DEFINITION -> index(value, bytecode.listDefinitions().size());
            case PLACE -> index(value, bytecode.places().size());
            case GLOBAL, TABLE -> {
                index(value, bytecode.globals().size());
                require(
                        bytecode.globals().get(value).marks().table() == (kind == Operand.TABLE),
                        address,
                        "a table is used as a variable, or a variable as a table");
            }
            case TEMP -> index(value, bytecode.scopes().get(scope).temps().size());
            case COUNTER -> index(value, bytecode.counters().size());
            case EXTERNAL -> index(value, bytecode.externals().size());
            case CHOICE -> choice(value);
            case SLEEP -> sleep(value);
        }
    }

    private void index(int index, int size) {
        require(index >= 0 && index < size, address, "an instruction names something that is not there");
    }

    private void near(int target) {
        require(instructions.scopeAt(target) == scope, address, "a jump leaves its scope");
    }

    private void fitsArguments(int target, int arguments) {
        int temps = bytecode.scopes().get(instructions.scopeAt(target)).temps().size();
        require(arguments <= temps, address, "more arguments are passed than there are parameters");
    }

    private void choice(int index) {
        claim(choicesSeen, index);
        ChoiceSite choice = bytecode.choices().get(index);
        near(choice.target());
        if (choice.condition() != NONE) {
            Condition condition = bytecode.conditions().get(choice.condition());
            require(
                    condition.kind() == Condition.Kind.CHOICE && condition.end() == address,
                    address,
                    "a choice's condition does not stand right before it");
        }
    }

    private void sleep(int index) {
        claim(sleepsSeen, index);
        SleepSite sleep = bytecode.sleeps().get(index);
        near(sleep.resume());
        if (sleep.condition() != NONE) {
            Condition condition = bytecode.conditions().get(sleep.condition());
            require(
                    condition.kind() == Condition.Kind.SLEEP
                            && condition.start() == bytecode.next(address)
                            && bytecode.opcodeAt(condition.end()) == Opcode.CONDITION_END,
                    address,
                    "a sleep's condition does not stand right after it");
        }
    }

    private void claim(boolean[] seen, int index) {
        index(index, seen.length);
        require(!seen[index], address, "two instructions share one choice or sleep");
        seen[index] = true;
    }
}
