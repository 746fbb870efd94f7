package dev.dormouse.runtime.internal.program;

/**
 * Something whose visits are counted. Counters of one parent are listed in source order.
 *
 * @param path the path of its place; empty if it has no name
 * @param parent the counter of the choice, stitch or knot that it is in, or {@link Bytecode#NONE}
 * @param address where its code starts
 * @param local whether each flow has its own count
 */
public record Counter(Kind kind, String path, int parent, int address, boolean local) {

    /** What is counted. Knots, stitches and functions are all sections. Compiled files depend on the order. */
    public enum Kind {
        SECTION("section"),
        GATHER("gather"),
        CHOICE("choice"),
        SEQUENCE("sequence");

        private final String spelling;

        Kind(String spelling) {
            this.spelling = spelling;
        }

        /** The word that hosts and tools are shown. */
        public String spelling() {
            return spelling;
        }
    }

    public Counter at(int newAddress) {
        return new Counter(kind, path, parent, newAddress, local);
    }
}
