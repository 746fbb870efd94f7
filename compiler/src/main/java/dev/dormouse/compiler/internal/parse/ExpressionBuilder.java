package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.load.FileCode;
import dev.dormouse.compiler.internal.parse.InkParser.ExpressionContext;
import dev.dormouse.compiler.internal.parse.InkParser.OperandContext;
import dev.dormouse.compiler.internal.parse.InkParser.ValueContext;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.BinaryOperator;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.UnaryOperator;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Groups operands by the precedence of their operators. */
final class ExpressionBuilder {
    private final BuildState state;
    private final List<ParseTree> chain;

    /** The index in the chain of the operand or operator that is read next. */
    private int next;

    private ExpressionBuilder(BuildState state, List<ParseTree> chain) {
        this.state = state;
        this.chain = chain;
    }

    static Expression build(BuildState state, ExpressionContext expression) {
        int operators = expression.children.size() / 2;
        if (!reserve(state, expression, operators)) {
            return placeholder(state.span(expression));
        }
        Expression built = new ExpressionBuilder(state, expression.children).tighterThan(0);
        state.operators -= operators;
        return built;
    }

    /** Replaces an expression that was reported as an error. */
    static Expression placeholder(Span span) {
        return new Expression.IntLiteral(span, 1);
    }

    private static boolean reserve(BuildState state, ParserRuleContext where, int operators) {
        if (state.operators + operators > state.operatorLimit()) {
            state.report(
                    FileCode.TOO_DEEP,
                    state.span(where),
                    "this expression has more than " + state.operatorLimit() + " operators",
                    "",
                    "work it out in steps with `~ temp`, or raise the nesting limit");
            return false;
        }
        state.operators += operators;
        return true;
    }

    private Expression tighterThan(int precedence) {
        OperandContext first = (OperandContext) chain.get(next++);
        Expression left = operand(first);
        while (next < chain.size() && operatorAt(next).precedence() > precedence) {
            int at = next++;
            BinaryOperator operator = operatorAt(at);
            Expression right = tighterThan(operator.precedence());
            int end = ((OperandContext) chain.get(next - 1)).stop.getStopIndex() + 1;
            Span span = state.source().span(first.start.getStartIndex(), end);
            if (next > at + 2 && right instanceof Expression.Binary inner) {
                SyntaxWarnings.checkTighter(state, span, operator, inner);
            } else if (first != chain.get(at - 1) && left instanceof Expression.Binary inner) {
                SyntaxWarnings.checkTied(state, span, inner, operator);
            }
            left = new Expression.Binary(span, operator, left, right);
        }
        return left;
    }

    private BinaryOperator operatorAt(int index) {
        String written = state.text((TerminalNode) chain.get(index));
        return switch (written) {
            case "&&", "and" -> BinaryOperator.AND;
            case "||", "or" -> BinaryOperator.OR;
            case "==" -> BinaryOperator.EQUAL;
            case "!=" -> BinaryOperator.NOT_EQUAL;
            case "<" -> BinaryOperator.LESS;
            case "<=" -> BinaryOperator.LESS_OR_EQUAL;
            case ">" -> BinaryOperator.GREATER;
            case ">=" -> BinaryOperator.GREATER_OR_EQUAL;
            case "?", "has" -> BinaryOperator.HAS;
            case "!?", "hasnt" -> BinaryOperator.HAS_NOT;
            case "^" -> BinaryOperator.INTERSECT;
            case "+" -> BinaryOperator.ADD;
            case "-" -> BinaryOperator.SUBTRACT;
            case "*" -> BinaryOperator.MULTIPLY;
            case "/" -> BinaryOperator.DIVIDE;
            case "%", "mod" -> BinaryOperator.REMAINDER;
            default -> throw new IllegalStateException("the grammar has an operator unknown here: " + written);
        };
    }

    private Expression operand(OperandContext operand) {
        boolean increments = operand.stop.getType() == InkLexer.INCREMENT;
        if (increments) {
            state.report(
                    SyntaxCode.CHANGE_IN_EXPRESSION,
                    state.span(operand),
                    "`" + state.source().text(operand.stop) + "` changes a variable, and needs a line of its own",
                    "",
                    "write a line such as `~ "
                            + (LogicBuilder.isName(state, operand.value().stop)
                                    ? state.source().text(operand.value().stop)
                                    : "count")
                            + state.source().text(operand.stop) + "`");
        }
        int prefixes = operand.children.size() - (increments ? 2 : 1);
        if (!reserve(state, operand, prefixes)) {
            return placeholder(state.span(operand));
        }
        ValueContext value = (ValueContext) operand.children.get(prefixes);
        Expression built = ValueBuilder.build(state, value);
        for (int i = prefixes - 1; i >= 0; i--) {
            Token prefix = ((TerminalNode) operand.children.get(i)).getSymbol();
            Span span = state.source().span(prefix.getStartIndex(), value.stop.getStopIndex() + 1);
            built = prefix.getType() == InkLexer.NOT ? not(span, built) : negate(span, built);
        }
        state.operators -= prefixes;
        return built;
    }

    private static Expression not(Span span, Expression operand) {
        if (operand instanceof Expression.IntLiteral number) {
            return new Expression.BoolLiteral(span, number.value() == 0);
        }
        if (operand instanceof Expression.FloatLiteral number) {
            return new Expression.BoolLiteral(span, number.value() == 0);
        }
        if (operand instanceof Expression.BoolLiteral truth) {
            return new Expression.BoolLiteral(span, !truth.value());
        }
        return new Expression.Unary(span, UnaryOperator.NOT, operand);
    }

    private static Expression negate(Span span, Expression operand) {
        if (operand instanceof Expression.IntLiteral number) {
            return new Expression.IntLiteral(span, -number.value());
        }
        if (operand instanceof Expression.FloatLiteral number) {
            return new Expression.FloatLiteral(span, -number.value());
        }
        return new Expression.Unary(span, UnaryOperator.NEGATE, operand);
    }
}
