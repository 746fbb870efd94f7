package dev.dormouse.compiler.internal.syntax;

import dev.dormouse.compiler.internal.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A choice or a gather. Its span covers its own line, not its body. */
public sealed interface WeavePoint extends Node {
    /** How many bullets ({@code *}, {@code +} or {@code -}) it is written with. */
    int depth();

    @Nullable
    Name label();

    /** All that follows it, up to the next point of the same weave. */
    List<Statement> body();

    /**
     * {@code * (label) {condition} start[choiceOnly]chosen -> divert}
     *
     * @param sticky written with {@code +}
     * @param fallback has no text at all, so it is taken unseen when no other choice remains
     * @param conditions all must hold; ink evaluates them all, after the text
     * @param start shown in the choice and again once it is chosen
     * @param chosen the text after the brackets, the diverts on the choice's line, and always a line end
     */
    record Choice(
            Span span,
            int depth,
            @Nullable Name label,
            boolean sticky,
            boolean fallback,
            List<Expression> conditions,
            List<Statement> start,
            List<Statement> choiceOnly,
            List<Statement> chosen,
            List<Statement> body)
            implements WeavePoint {}

    /** {@code - (label)}. The rest of its line starts its body. */
    record Gather(Span span, int depth, @Nullable Name label, List<Statement> body) implements WeavePoint {}
}
