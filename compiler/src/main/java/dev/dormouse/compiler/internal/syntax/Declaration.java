package dev.dormouse.compiler.internal.syntax;

import dev.dormouse.compiler.internal.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Declares a name for the whole story, wherever it stands. It does nothing when the flow passes it. */
public sealed interface Declaration extends Statement {
    Name name();

    /** {@code VAR name = value}, where the value is a literal without logic, a divert target or a reference. */
    record Variable(Span span, Name name, Expression value) implements Declaration {}

    /** {@code CONST name = value}, where the value is a number, a boolean, plain text or a divert target. */
    record Constant(Span span, Name name, Expression value) implements Declaration {}

    /** {@code LIST name = a, (b), c = 5} */
    record ListDefinition(Span span, Name name, List<ListItem> items) implements Declaration {}

    /** An item of a list, which is {@code selected} if written in parentheses. */
    record ListItem(
            Span span,
            Name name,
            boolean selected,
            @Nullable Integer value) implements Node {}

    /** {@code EXTERNAL name(parameters)} */
    record External(Span span, Name name, List<Parameter> parameters) implements Declaration {}
}
