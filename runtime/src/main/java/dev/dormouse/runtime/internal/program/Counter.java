package dev.dormouse.runtime.internal.program;

/**
 * Something whose visits are counted. Counters of one parent are listed in source order.
 *
 * @param path the path of its place; empty if it has no name
 * @param parent the counter of the choice, stitch or knot that it stands in, or {@link Bytecode#NONE}
 * @param address where its code starts
 * @param local whether each flow counts for itself
 */
public record Counter(Kind kind, String path, int parent, int address, boolean local) {

    /** What is counted. Knots, stitches and functions are all sections. */
    public enum Kind {
        SECTION,
        GATHER,
        CHOICE,
        SEQUENCE
    }

    public Counter at(int newAddress) {
        return new Counter(kind, path, parent, newAddress, local);
    }
}
