package dev.dormouse.compiler.internal.syntax;

import dev.dormouse.compiler.internal.source.Span;
import java.util.List;

/**
 * Content, then the choices and gathers of one level. The body of a section, of a branch and of a sequence's element
 * are all weaves.
 *
 * <p>Deeper choices and gathers form a weave of their own, which is the last statement of {@code opening} or of a
 * point's body. Only an included file's weave can be followed by more statements.
 *
 * @param opening what comes before the first choice or gather of this level
 * @param points the choices and gathers of this level, and any shallower ones that no outer weave claims
 */
public record Weave(Span span, List<Statement> opening, List<WeavePoint> points) implements Statement {
    public boolean isEmpty() {
        return opening.isEmpty() && points.isEmpty();
    }
}
