package dev.dormouse.runtime.internal.program;

/** The name of a cell in messages for writers. */
public final class CellNames {
    private CellNames() {}

    public static String of(Bytecode bytecode, int cell) {
        CellLayout layout = bytecode.cells();
        int counter = layout.counterOf(cell);
        if (layout.isGlobal(cell)) {
            return bytecode.globals().get(cell).name();
        }
        if (counter != Bytecode.NONE) {
            return (cell == layout.visits(counter) ? "visits to " : "turns since ") + ofCounter(bytecode, counter);
        }
        if (layout.externalOf(cell) != Bytecode.NONE) {
            return bytecode.externals().get(layout.externalOf(cell)).name() + "()";
        }
        if (cell == layout.seed() || cell == layout.previousRandom()) {
            return "the random state";
        }
        if (cell == layout.turns()) {
            return "TURNS()";
        }
        if (cell == layout.clock()) {
            return "NOW()";
        }
        if (cell == layout.players()) {
            return "PLAYERS()";
        }
        if (cell == layout.flows()) {
            return "RUNNING()";
        }
        if (cell == layout.flowName()) {
            return "FLOW()";
        }
        throw new IllegalArgumentException("cell " + cell + " has no name");
    }

    private static String ofCounter(Bytecode bytecode, int index) {
        Counter counter = bytecode.counters().get(index);
        if (!counter.path().isEmpty()) {
            return counter.path();
        }
        Position at = bytecode.sourceMap().at(counter.address());
        return "the " + counter.kind().spelling() + " at " + at.file() + ":" + at.line();
    }
}
