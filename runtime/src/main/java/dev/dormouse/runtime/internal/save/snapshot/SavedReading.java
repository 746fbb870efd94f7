package dev.dormouse.runtime.internal.save.snapshot;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value that a policy's condition read.
 *
 * @param name of the variable, of the external, or of the knot that the count is in; otherwise empty
 * @param anchor of the count; otherwise 0
 * @param arguments of a query or of {@code RUNNING}, or the key of a table; null for anything else,
 *     and in a save of version 1
 */
public record SavedReading(
        Source source,
        String name,
        int anchor,
        SavedValue value,
        @Nullable List<SavedValue> arguments) {
    public SavedReading(Source source, String name, int anchor, SavedValue value) {
        this(source, name, anchor, value, null);
    }

    /** What was read. The last six are in the order of their cells. */
    public enum Source {
        VARIABLE("variable"),
        QUERY("query"),
        VISITS("visits"),
        STAMP("stamp"),
        TURNS("turns"),
        SEED("seed"),
        RANDOM("random"),
        CLOCK("clock"),
        PLAYERS("players"),
        FLOWS("flows");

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
