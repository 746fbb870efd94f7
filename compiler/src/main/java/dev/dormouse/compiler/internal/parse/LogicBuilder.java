package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.ExpressionContext;
import dev.dormouse.compiler.internal.parse.InkParser.LogicContext;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Help;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.BinaryOperator;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Name;
import dev.dormouse.compiler.internal.syntax.Statement;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Builds a line that starts with {@code ~}. */
final class LogicBuilder {
    private LogicBuilder() {}

    static void add(BuildState state, LogicContext logic, List<Statement> out) {
        Span span = state.span(logic);
        int callsBefore = state.calls;
        out.add(statement(state, span, logic));
        // A function may print, and what it prints is a line.
        if (state.calls > callsBefore) {
            out.add(new Statement.Text(span, Statement.Text.LINE_END));
        }
    }

    private static Statement statement(BuildState state, Span span, LogicContext logic) {
        List<ExpressionContext> sides = logic.expression();
        if (logic.RETURN() != null) {
            state.returns++;
            return new Statement.Return(span, sides.isEmpty() ? null : ExpressionBuilder.build(state, sides.get(0)));
        }
        ExpressionContext left = sides.get(0);
        if (sides.size() == 2) {
            return assignment(state, span, logic, ExpressionBuilder.build(state, sides.get(1)));
        }
        if (logic.TEMP() != null) {
            String name = state.source().text(left.start);
            state.report(
                    SyntaxCode.BAD_DECLARATION,
                    span,
                    "a temporary variable needs a first value",
                    "",
                    Help.of(
                                    "write `~ temp " + (isName(state, left.start) ? name : "name")
                                            + " = 0`, for example",
                                    Edit.insertAfter(span, " = 0"))
                            .fixingIf(left.start == left.stop && isName(state, left.start)));
            return new Statement.Broken(span, List.of(name));
        }
        if (isName(state, left.start)
                && left.stop.getType() == InkLexer.INCREMENT
                && left.children.size() == 1
                && left.operand(0).value().arguments() == null) {
            Expression one = new Expression.IntLiteral(state.source().span(left.stop), 1);
            return new Statement.Increment(
                    span, state.name(left.start.getStartIndex()), subtracts(state, left.stop), one);
        }
        return call(state, span, left);
    }

    private static Statement assignment(BuildState state, Span span, LogicContext logic, Expression value) {
        ExpressionContext left = logic.expression(0);
        if (left.start != left.stop || !isName(state, left.start)) {
            state.report(
                    SyntaxCode.UNREADABLE_LOGIC,
                    state.span(left),
                    "only a variable can be given a value",
                    "this is not the name of one",
                    "write `~ name = value`");
            return new Statement.Broken(span, List.of());
        }
        Name name = state.name(left.start.getStartIndex());
        if (logic.COMPOUND_ASSIGN() != null) {
            return new Statement.Increment(
                    span, name, subtracts(state, logic.COMPOUND_ASSIGN().getSymbol()), value);
        }
        return logic.TEMP() != null
                ? new Statement.Temp(span, name, value)
                : new Statement.Assignment(span, name, value);
    }

    private static Statement call(BuildState state, Span span, ExpressionContext written) {
        int errorsBefore = state.errors();
        Expression expression = ExpressionBuilder.build(state, written);
        if (expression instanceof Expression.Call call) {
            return new Statement.CallLine(span, call);
        }
        if (state.errors() == errorsBefore) {
            state.report(
                    SyntaxCode.UNUSED_VALUE,
                    state.span(written),
                    "a `~` line must set a variable, call a function or return",
                    "nothing is done with this value",
                    adviceFor(expression, span));
        }
        return new Statement.Broken(span, List.of());
    }

    private static Help adviceFor(Expression unused, Span line) {
        if (unused instanceof Expression.Binary binary && binary.operator() == BinaryOperator.EQUAL) {
            int sign = line.file().text().indexOf("==", binary.left().span().end());
            return Help.of(
                            "`==` compares; to set a variable, write a single `=`",
                            new Edit(new Span(line.file(), sign, sign + 2), "="))
                    .fixingIf(binary.left() instanceof Expression.Reference);
        }
        if (unused instanceof Expression.Reference reference) {
            String name = reference.path().text();
            return Help.of("to call a function, write `~ " + name + "()`; to print a value, write `{" + name + "}`");
        }
        if (unused instanceof Expression.DivertTarget) {
            return Help.of("a divert needs no `~`", new Edit(line, unused.span().text()));
        }
        return Help.of("to keep the value, write `~ name = ` before it; to print it, put it in braces with no `~`");
    }

    private static boolean subtracts(BuildState state, Token operator) {
        return state.source().at(operator.getStartIndex()) == '-';
    }

    /** Whether a token is a name without dots. */
    static boolean isName(BuildState state, Token token) {
        return token.getType() == InkLexer.PATH && state.source().wordEnd(token.getStartIndex()) > token.getStopIndex();
    }
}
