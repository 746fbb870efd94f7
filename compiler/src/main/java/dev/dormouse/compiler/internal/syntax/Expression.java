package dev.dormouse.compiler.internal.syntax;

import dev.dormouse.compiler.internal.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something with a value. As in ink, a minus or a {@code not} before a number or boolean is folded into it. */
public sealed interface Expression extends Node {

    record IntLiteral(Span span, int value) implements Expression {}

    record FloatLiteral(Span span, float value) implements Expression {}

    record BoolLiteral(Span span, boolean value) implements Expression {}

    /** Text in quotes, which may hold glue and braces. The empty string has one empty text. */
    record StringLiteral(Span span, List<Statement> parts) implements Expression {
        /** The text, or null if there is logic in it. */
        public @Nullable String plainText() {
            return parts.size() == 1 && parts.get(0) instanceof Statement.Text only ? only.text() : null;
        }
    }

    /** {@code (a, list.b)}. One name in parentheses is a list too. */
    record ListLiteral(Span span, List<Path> items) implements Expression {}

    /** {@code -> target} as a value. Ink's syntax lets it have arguments. */
    record DivertTarget(Span span, Path target, List<Expression> arguments) implements Expression {}

    /** A variable, a constant, a list item or a visit count. */
    record Reference(Span span, Path path) implements Expression {}

    /** A call of a function, a built-in, an external, a divert variable or a list's name. */
    record Call(Span span, Name function, List<Expression> arguments) implements Expression {}

    record Unary(Span span, UnaryOperator operator, Expression operand) implements Expression {}

    record Binary(Span span, BinaryOperator operator, Expression left, Expression right) implements Expression {}
}
