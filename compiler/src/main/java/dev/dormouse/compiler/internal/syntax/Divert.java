package dev.dormouse.compiler.internal.syntax;

import dev.dormouse.compiler.internal.source.Span;
import java.util.List;

/** A divert to a place, or through a variable. {@code -> a -> b} is a tunnel to a, then a jump to b. */
public record Divert(Span span, Kind kind, Path target, List<Expression> arguments) implements Statement {

    /** Whether and how the flow comes back. */
    public enum Kind {
        /** {@code -> target}, including {@code END} and {@code DONE}. */
        JUMP,
        /** {@code -> target ->} */
        TUNNEL,
        /** {@code <- target} */
        THREAD
    }
}
