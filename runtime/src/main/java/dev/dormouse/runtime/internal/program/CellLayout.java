package dev.dormouse.runtime.internal.program;

/**
 * The index of each cell of a world: the globals first, at their own indices, then counters, signals and the single
 * cells.
 */
public record CellLayout(int globals, int counters, int externals) {
    /** The largest time that fits the clock's cell without touching its kind byte: over a million years. */
    public static final long LAST_MILLI = (1L << 55) - 1;

    public int visits(int counter) {
        return globals + 2 * counter;
    }

    /** The turn of a counter's last visit. */
    public int turnStamp(int counter) {
        return visits(counter) + 1;
    }

    /**
     * Stands for an external's results, so that rows can name them. It changes when the external's signal is raised.
     */
    public int signal(int external) {
        return visits(counters) + external;
    }

    /** How many picks have been made, by all flows together. */
    public int turns() {
        return signal(externals);
    }

    public int seed() {
        return turns() + 1;
    }

    public int previousRandom() {
        return turns() + 2;
    }

    public int clock() {
        return turns() + 3;
    }

    public int players() {
        return turns() + 4;
    }

    /** Stands for the counts that {@code RUNNING} gives. It is touched when a flow starts or ends. */
    public int flows() {
        return turns() + 5;
    }

    /** Stands for {@code FLOW()}, and is never written. */
    public int flowName() {
        return turns() + 6;
    }

    public int size() {
        return turns() + 7;
    }

    public boolean isGlobal(int cell) {
        return cell < globals;
    }

    /** The counter whose visits or turn stamp a cell holds, or {@link Bytecode#NONE}. */
    public int counterOf(int cell) {
        return cell >= globals && cell < signal(0) ? (cell - globals) / 2 : Bytecode.NONE;
    }

    /** The external that a cell stands for, or {@link Bytecode#NONE}. */
    public int externalOf(int cell) {
        return cell >= signal(0) && cell < turns() ? cell - signal(0) : Bytecode.NONE;
    }
}
