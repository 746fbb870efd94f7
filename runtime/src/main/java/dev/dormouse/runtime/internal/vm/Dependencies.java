package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Operand;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Everything that a condition's value can depend on: the cells of its row, by kind, and the temps that it names.
 *
 * @param shared the shared cells of its row, ascending
 * @param local the flow-local ones
 * @param temps slots in the frame that it stands in
 * @param externals those that it may call
 */
public record Dependencies(int[] shared, int[] local, int[] temps, int[] externals, boolean pure) {

    static Dependencies ofCondition(Executable program, int index) {
        Bytecode bytecode = program.bytecode();
        Condition condition = bytecode.conditions().get(index);
        IntArrayList temps = new IntArrayList();
        for (int address = condition.start(); address < condition.end(); address = bytecode.next(address)) {
            if (bytecode.opcodeAt(address).operands().contains(Operand.TEMP)
                    && !temps.contains(program.code[address + 1])) {
                temps.add(program.code[address + 1]);
            }
        }
        return of(program, program.rows().ofCondition()[index], temps.toIntArray());
    }

    static Dependencies ofFunction(Executable program, int place) {
        int row = program.rows().ofPlace()[place];
        int[] none = {};
        return row == Bytecode.NONE ? new Dependencies(none, none, none, none, false) : of(program, row, none);
    }

    private static Dependencies of(Executable program, int row, int[] temps) {
        IntArrayList shared = new IntArrayList();
        IntArrayList local = new IntArrayList();
        IntArrayList externals = new IntArrayList();
        for (int cell : program.rows().reads(row)) {
            (program.isLocal(cell) ? local : shared).add(cell);
            if (program.layout().externalOf(cell) != Bytecode.NONE) {
                externals.add(program.layout().externalOf(cell));
            }
        }
        boolean pure = program.rows().rows().get(row).pure();
        return new Dependencies(shared.toIntArray(), local.toIntArray(), temps, externals.toIntArray(), pure);
    }
}
