package dev.dormouse.runtime.internal.program;

import java.util.List;

/**
 * What an opcode does besides popping and pushing. Rows, the purity check, the lints and the chart all work from this,
 * so a read that is left out here means a missed wake.
 *
 * @param reads the cells that it may read itself, leaving out those of code that it calls
 * @param writes the cells that it may write itself
 * @param fallsThrough whether the next instruction can run after it, at once or on return
 */
public record OpcodeEffects(
        List<CellKind> reads, List<CellKind> writes, Purity purity, TargetUse targetUse, boolean fallsThrough) {
    /** Reads no cell, writes no cell, and is pure. Output counts as this, since a check discards it. */
    static final OpcodeEffects NO_EFFECTS = declared(cellsRead(), cellsWritten(), Purity.PURE);

    static OpcodeEffects declared(List<CellKind> reads, List<CellKind> writes, Purity purity) {
        return new OpcodeEffects(reads, writes, purity, TargetUse.NONE, true);
    }

    static List<CellKind> cellsRead(CellKind... cells) {
        return List.of(cells);
    }

    static List<CellKind> cellsWritten(CellKind... cells) {
        return List.of(cells);
    }

    OpcodeEffects target(TargetUse use) {
        return new OpcodeEffects(reads, writes, purity, use, fallsThrough);
    }

    OpcodeEffects noFallThrough() {
        return new OpcodeEffects(reads, writes, purity, targetUse, false);
    }
}
