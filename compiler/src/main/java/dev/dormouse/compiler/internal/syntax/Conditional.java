package dev.dormouse.compiler.internal.syntax;

import dev.dormouse.compiler.internal.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Braces that run the first branch that applies.
 *
 * @param subject the expression between the opening brace and the colon
 * @param block written over several lines. Each branch of a block prints a line end first, which is not in its body.
 */
public record Conditional(Span span, @Nullable Expression subject, boolean block, List<Branch> branches)
        implements Statement {

    /** One way through. It has an expression when its test is {@code EQUALS_SUBJECT} or {@code OWN_CONDITION}. */
    public record Branch(Span span, Test test, @Nullable Expression expression, Weave body) implements Node {}

    /** When a branch applies. */
    public enum Test {
        SUBJECT_IS_TRUE,
        EQUALS_SUBJECT,
        OWN_CONDITION,
        ELSE
    }
}
