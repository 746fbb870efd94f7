package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.ArgumentsContext;
import dev.dormouse.compiler.internal.parse.InkParser.ContentContext;
import dev.dormouse.compiler.internal.parse.InkParser.ExpressionContext;
import dev.dormouse.compiler.internal.parse.InkParser.ValueContext;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Name;
import dev.dormouse.compiler.internal.syntax.Path;
import dev.dormouse.compiler.internal.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Builds what comes between operators: literals, names, calls and parentheses. */
final class ValueBuilder {
    private ValueBuilder() {}

    static Expression build(BuildState state, ValueContext value) {
        Span span = state.span(value);
        Token first = value.start;
        return switch (first.getType()) {
            case InkLexer.INT -> new Expression.IntLiteral(span, integer(state, first));
            case InkLexer.FLOAT ->
                new Expression.FloatLiteral(
                        span, Float.parseFloat(state.source().text(first)));
            case InkLexer.BOOL ->
                new Expression.BoolLiteral(span, state.source().has("true", first.getStartIndex()));
            case InkLexer.QUOTE -> string(state, span, value.string().content());
            case InkLexer.ARROW ->
                new Expression.DivertTarget(
                        span,
                        path(state, value.target().start),
                        arguments(state, value.target().arguments()));
            case InkLexer.PATH ->
                value.arguments() == null
                        ? new Expression.Reference(span, path(state, first))
                        : call(state, span, value);
            default -> parentheses(state, span, value.arguments().expression());
        };
    }

    /** Reads digits, and a minus before them. */
    static int integer(BuildState state, Token token) {
        String written = state.source().text(token);
        boolean negative = written.startsWith("-");
        try {
            int size = Integer.parseInt(negative ? written.substring(1).strip() : written);
            return negative ? -size : size;
        } catch (NumberFormatException tooLarge) {
            state.report(
                    SyntaxCode.NUMBER_TOO_LARGE,
                    state.source().span(token),
                    "this number is too large",
                    "whole numbers go up to " + Integer.MAX_VALUE,
                    "use a smaller unit, or put it in quotes if it is only printed");
            return 1;
        }
    }

    static Path path(BuildState state, Token token) {
        StrippedSource source = state.source();
        Name first = state.name(token.getStartIndex());
        int end = token.getStartIndex() + first.text().length();
        if (end > token.getStopIndex()) {
            return new Path(first.span(), List.of(first));
        }
        List<Name> names = new ArrayList<>(List.of(first));
        for (int i = end; i <= token.getStopIndex(); i++) {
            if (IdentifierChars.isInName(source.at(i))) {
                names.add(state.name(i));
                i = source.wordEnd(i);
            }
        }
        return new Path(first.span().through(names.get(names.size() - 1).span()), List.copyOf(names));
    }

    static List<Expression> arguments(BuildState state, @Nullable ArgumentsContext arguments) {
        if (arguments == null) {
            return List.of();
        }
        List<Expression> built = new ArrayList<>();
        ParseTree previous = arguments;
        for (ParseTree child : arguments.children) {
            if (child instanceof ExpressionContext argument) {
                built.add(ExpressionBuilder.build(state, argument));
            } else if (isComma(child) && isComma(previous)) {
                state.report(
                        SyntaxCode.MISSING_VALUE,
                        state.span((TerminalNode) child),
                        "a value is missing between these commas",
                        "",
                        "add the value, or remove a comma");
            }
            previous = child;
        }
        return List.copyOf(built);
    }

    private static boolean isComma(ParseTree tree) {
        return tree instanceof TerminalNode token && token.getSymbol().getType() == InkLexer.COMMA;
    }

    private static Expression call(BuildState state, Span span, ValueContext call) {
        Path function = path(state, call.start);
        if (function.names().size() > 1) {
            state.report(
                    SyntaxCode.UNREADABLE_LOGIC,
                    function.span(),
                    "the name of a function has no dots",
                    "",
                    "a function is declared on its own, as `=== function name ===`, and called by that name");
            return ExpressionBuilder.placeholder(span);
        }
        state.calls++;
        return new Expression.Call(span, function.names().get(0), arguments(state, call.arguments()));
    }

    private static Expression parentheses(BuildState state, Span span, List<ExpressionContext> inside) {
        List<Path> items = new ArrayList<>();
        for (ExpressionContext expression : inside) {
            if (isListItem(state, expression)) {
                items.add(path(state, expression.start));
            } else if (inside.size() == 1) {
                return ExpressionBuilder.build(state, expression);
            } else {
                state.report(
                        SyntaxCode.UNREADABLE_LOGIC,
                        state.span(expression),
                        "a list in parentheses holds only the names of items",
                        "this is not an item's name",
                        "join lists and other values with `+`");
                break;
            }
        }
        return new Expression.ListLiteral(span, List.copyOf(items));
    }

    /** Whether an expression is just {@code item} or {@code list.item}. */
    private static boolean isListItem(BuildState state, ExpressionContext expression) {
        Token token = expression.start;
        if (token != expression.stop || token.getType() != InkLexer.PATH) {
            return false;
        }
        StrippedSource source = state.source();
        int end = source.wordEnd(token.getStartIndex());
        return (source.at(end) == '.' ? source.wordEnd(end + 1) : end) > token.getStopIndex();
    }

    private static Expression string(BuildState state, Span span, ContentContext content) {
        List<Statement> parts = new ArrayList<>();
        ContentBuilder.addText(state, content.text(), parts);
        if (content.diverts() != null) {
            TextErrors.divertInString(state, content.diverts());
        }
        if (parts.isEmpty()) {
            parts.add(new Statement.Text(span, ""));
        }
        return new Expression.StringLiteral(span, List.copyOf(parts));
    }
}
