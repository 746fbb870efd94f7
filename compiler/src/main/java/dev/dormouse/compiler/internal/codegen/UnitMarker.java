package dev.dormouse.compiler.internal.codegen;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.units.Units;
import dev.dormouse.runtime.internal.program.Assembler;
import dev.dormouse.runtime.internal.program.UnitTable;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Notes the addresses of units and their slots while code is written. It adds no instruction. */
final class UnitMarker {
    final Units units;
    private final Emitter code;
    private final IntArrayList ranges = new IntArrayList();
    private final IntArrayList marks = new IntArrayList();

    UnitMarker(Units units, Emitter code) {
        this.units = units;
        this.code = code;
    }

    /** Starts an entry's range at the next instruction, and returns what {@link #endRange} needs. */
    int beginRange(int entry) {
        if (entry == NONE) {
            return NONE;
        }
        ranges.add(code.here());
        ranges.add(code.here());
        ranges.add(entry);
        return ranges.size() - 2;
    }

    void endRange(int range) {
        if (range != NONE) {
            ranges.set(range, code.endOfText());
        }
    }

    /** Like {@link #beginRange}, for text that is recorded from its first instruction. */
    int beginText(int entry) {
        int range = beginRange(entry);
        if (range != NONE) {
            markBeginning();
        }
        return range;
    }

    void markBeginning() {
        add(UnitTable.BEGIN, 0, 0);
    }

    /** Marks the next instruction, if the braces are a slot. */
    void mark(int kind, Statement braces, int branch) {
        int slot = units.slot(braces);
        if (slot != NONE) {
            add(kind, slot, branch);
        }
    }

    private void add(int kind, int slot, int branch) {
        marks.add(code.here());
        marks.add(kind);
        marks.add(slot);
        marks.add(branch);
    }

    UnitTable finish(Assembler assembler) {
        return new UnitTable(units.table(assembler), ranges.toIntArray(), marks.toIntArray());
    }
}
