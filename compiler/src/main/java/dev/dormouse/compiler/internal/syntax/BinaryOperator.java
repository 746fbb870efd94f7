package dev.dormouse.compiler.internal.syntax;

/** An operator between its operands. Unlike most languages, ink gives each arithmetic one a precedence of its own. */
public enum BinaryOperator {
    AND("&&", 1),
    OR("||", 1),
    EQUAL("==", 2),
    NOT_EQUAL("!=", 2),
    LESS("<", 2),
    LESS_OR_EQUAL("<=", 2),
    GREATER(">", 2),
    GREATER_OR_EQUAL(">=", 2),
    HAS("?", 3),
    HAS_NOT("!?", 3),
    INTERSECT("^", 3),
    ADD("+", 4),
    SUBTRACT("-", 5),
    MULTIPLY("*", 6),
    DIVIDE("/", 7),
    REMAINDER("%", 8);

    private final String symbol;
    private final int precedence;

    BinaryOperator(String symbol, int precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }

    public String symbol() {
        return symbol;
    }

    /** Higher binds tighter. Equals group from the left. */
    public int precedence() {
        return precedence;
    }
}
