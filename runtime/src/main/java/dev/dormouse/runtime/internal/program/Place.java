package dev.dormouse.runtime.internal.program;

import java.util.List;

/**
 * A named divert target: a knot, a stitch, a function or a label.
 *
 * @param path as a writer spells it, such as {@code knot.stitch.label}
 * @param inkPath its path in ink's compiled form, which is how ink prints it
 * @param address where to enter it. The code there counts a visit to this place, and none to those around it.
 * @param parent the knot or stitch that it is in, or {@link Bytecode#NONE}
 * @param tags the plain tags at its top
 * @param player whether it is marked {@code #@player}
 */
public record Place(
        String path,
        String inkPath,
        Kind kind,
        int address,
        int parent,
        int counter,
        int parameters,
        List<String> tags,
        boolean player) {

    /** What sort of thing is named. Compiled files depend on the order. */
    public enum Kind {
        KNOT("KNOT"),
        STITCH("STITCH"),
        FUNCTION("FUNCTION"),
        LABEL("LABEL");

        private final String spelling;

        Kind(String spelling) {
            this.spelling = spelling;
        }

        /** The word hashed into a save's fingerprint, which never changes. */
        public String spelling() {
            return spelling;
        }
    }

    public Place at(int newAddress) {
        return new Place(path, inkPath, kind, newAddress, parent, counter, parameters, tags, player);
    }
}
