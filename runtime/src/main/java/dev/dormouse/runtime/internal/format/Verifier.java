package dev.dormouse.runtime.internal.format;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.InvalidBytecodeException;
import dev.dormouse.runtime.internal.program.Place;
import dev.dormouse.runtime.internal.program.Rows;
import dev.dormouse.runtime.internal.program.StackDepths;

/**
 * Makes sure that the VM can run a program without checking its indices, addresses or stack depths. It throws
 * {@link InvalidBytecodeException} at the first fault, and takes time in proportion to the program's size.
 */
public final class Verifier {
    private Verifier() {}

    /** Each check relies on those before it. */
    public static void verify(Bytecode bytecode) {
        InstructionBoundaries instructions = new InstructionBoundaries(bytecode);
        new ReferenceChecks(bytecode, instructions).run();
        new OperandChecks(bytecode, instructions).run();
        new ConditionChecks(bytecode, StackDepths.of(bytecode)).run();
    }

    /**
     * Checks that rows fit verified code. It does not check that they are correct, which would take the compiler's
     * analysis.
     */
    public static void verifyRows(Bytecode bytecode, Rows rows) {
        int cells = bytecode.cells().size();
        int count = rows.rows().size();
        for (Rows.Row row : rows.rows()) {
            indices(row.reads(), cells, "cell");
            indices(row.writes(), cells, "cell");
            indices(row.includes(), count, "row");
        }
        require(rows.ofCondition().length == bytecode.conditions().size(), "not every condition has one row");
        indices(rows.ofCondition(), count, "row");
        for (int condition = 0; condition < rows.ofCondition().length; condition++) {
            require(
                    bytecode.conditions().get(condition).kind() != Condition.Kind.SLEEP
                            || rows.rows().get(rows.ofCondition()[condition]).pure(),
                    "a sleep's condition is not pure");
        }
        require(rows.ofPlace().length == bytecode.places().size(), "the rows do not match the places");
        for (int place = 0; place < rows.ofPlace().length; place++) {
            if (rows.ofPlace()[place] != NONE || bytecode.places().get(place).kind() == Place.Kind.FUNCTION) {
                index(rows.ofPlace()[place], count, "row");
            }
        }
    }

    static void require(boolean holds, String problem) {
        require(holds, NONE, problem);
    }

    static void require(boolean holds, int address, String problem) {
        if (!holds) {
            throw new InvalidBytecodeException(address, problem);
        }
    }

    static void index(int index, int size, String what) {
        if (index < 0 || index >= size) {
            throw new InvalidBytecodeException("there is no " + what + " number " + index);
        }
    }

    static void optionalIndex(int index, int size, String what) {
        if (index != NONE) {
            index(index, size, what);
        }
    }

    static void indices(int[] indices, int size, String what) {
        for (int index : indices) {
            index(index, size, what);
        }
    }
}
