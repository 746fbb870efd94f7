package dev.dormouse.compiler.internal.rows;

import dev.dormouse.runtime.internal.program.Bytecode;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** An index from each cell to the instructions that can write it. */
final class Writers implements Effects.Listener {
    private final Int2ObjectOpenHashMap<IntArrayList> byCell = new Int2ObjectOpenHashMap<>();
    private int address;

    Writers(Bytecode bytecode, Effects effects) {
        for (address = 0; address < bytecode.code().length; address = bytecode.next(address)) {
            effects.tell(address, this);
        }
    }

    @Override
    public void writes(int cell) {
        byCell.computeIfAbsent(cell, unused -> new IntArrayList()).add(address);
    }

    int[] of(int cell) {
        return byCell.getOrDefault(cell, IntArrayList.of()).toIntArray();
    }
}
