package dev.dormouse.compiler.internal.syntax;

/** An operator before its operand. */
public enum UnaryOperator {
    NEGATE,
    NOT
}
