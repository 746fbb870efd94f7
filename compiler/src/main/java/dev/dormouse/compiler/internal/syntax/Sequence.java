package dev.dormouse.compiler.internal.syntax;

import dev.dormouse.compiler.internal.source.Span;
import java.util.List;

/**
 * Braces that run another element on each visit. When written over several lines, each element that is not empty
 * starts with a line end.
 */
public record Sequence(Span span, Kind kind, List<Weave> elements) implements Statement {

    /** The order of the elements, and what happens after the last. */
    public enum Kind {
        STOPPING,
        CYCLE,
        ONCE,
        SHUFFLE,
        SHUFFLE_ONCE,
        SHUFFLE_STOPPING
    }
}
