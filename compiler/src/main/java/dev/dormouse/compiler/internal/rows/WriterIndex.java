package dev.dormouse.compiler.internal.rows;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.Global;
import dev.dormouse.runtime.internal.program.Opcode;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;

/** An index from each cell to the instructions that can write it. */
final class WriterIndex implements InstructionEffects.Listener {
    /** Each cell's writes are a chain from the last to the first. Entry 0 ends every chain. */
    private final int[] lastEntry;

    private final IntArrayList earlierEntry = IntArrayList.of(0);
    private final IntArrayList addresses = IntArrayList.of(NONE);
    private int address;

    WriterIndex(Bytecode bytecode, InstructionEffects effects) {
        lastEntry = new int[bytecode.cells().size()];
        for (address = 0; address < bytecode.code().length; address = bytecode.next(address)) {
            effects.report(address, this);
            reportEnclosingVisits(bytecode);
        }
    }

    /**
     * A flow that is sent to a divert target also visits the stitch and knot around it, although no {@code VISIT}
     * instruction shows it.
     */
    private void reportEnclosingVisits(Bytecode bytecode) {
        int place = targetAt(bytecode);
        for (int outer = place == NONE ? NONE : bytecode.places().get(place).parent();
                outer != NONE;
                outer = bytecode.places().get(outer).parent()) {
            int counter = bytecode.places().get(outer).counter();
            writes(bytecode.cells().visits(counter));
            writes(bytecode.cells().turnStamp(counter));
        }
    }

    private int targetAt(Bytecode bytecode) {
        Opcode opcode = bytecode.opcodeAt(address);
        if (opcode == Opcode.GET_GLOBAL || opcode == Opcode.REF_GLOBAL) {
            Global global = bytecode.globals().get(bytecode.code()[address + 1]);
            return global.push() == Opcode.PUSH_PLACE ? global.operand() : NONE;
        }
        return opcode == Opcode.PUSH_PLACE && WriterAnalysis.isEntryTarget(bytecode, address)
                ? bytecode.code()[address + 1]
                : NONE;
    }

    @Override
    public void writes(int cell) {
        earlierEntry.add(lastEntry[cell]);
        lastEntry[cell] = addresses.size();
        addresses.add(address);
    }

    int[] of(int cell) {
        IntArrayList writers = new IntArrayList(1);
        for (int entry = lastEntry[cell]; entry != 0; entry = earlierEntry.getInt(entry)) {
            writers.add(addresses.getInt(entry));
        }
        return IntArrays.reverse(writers.toIntArray());
    }
}
