package dev.dormouse.runtime.internal.save.snapshot;

/**
 * A value that a policy's condition read.
 *
 * @param name of the variable, of the external, or of the knot that the count is in; otherwise empty
 * @param anchor of the count; otherwise 0
 */
public record SavedReading(Source source, String name, int anchor, SavedValue value) {
    /** What was read. The last five are in the order of their cells. */
    public enum Source {
        VARIABLE("variable"),
        QUERY("query"),
        VISITS("visits"),
        STAMP("stamp"),
        TURNS("turns"),
        SEED("seed"),
        RANDOM("random"),
        CLOCK("clock"),
        PLAYERS("players");

        private final String spelling;

        Source(String spelling) {
            this.spelling = spelling;
        }

        /** The word in a save, which never changes. */
        public String spelling() {
            return spelling;
        }
    }
}
