package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.DeclarationContext;
import dev.dormouse.compiler.internal.parse.InkParser.ItemContext;
import dev.dormouse.compiler.internal.parse.InkParser.ParameterContext;
import dev.dormouse.compiler.internal.parse.InkParser.ParametersContext;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Declaration;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Name;
import dev.dormouse.compiler.internal.syntax.Parameter;
import dev.dormouse.compiler.internal.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Builds {@code VAR}, {@code CONST}, {@code LIST} and {@code EXTERNAL} lines, and lists of parameters. */
final class DeclarationBuilder {
    private DeclarationBuilder() {}

    static Statement build(BuildState state, DeclarationContext declaration) {
        Span span = state.span(declaration);
        return switch (declaration.start.getType()) {
            case InkLexer.LIST ->
                new Declaration.ListDefinition(span, state.name(declaration.NAME()), items(state, declaration));
            case InkLexer.EXTERNAL ->
                new Declaration.External(
                        span, state.name(declaration.NAME()), parameters(state, declaration.parameters()));
            default -> global(state, span, declaration);
        };
    }

    private static Statement global(BuildState state, Span span, DeclarationContext declaration) {
        Name name = state.name(declaration.PATH());
        Expression value = ExpressionBuilder.build(state, declaration.expression());
        boolean constant = declaration.start.getType() == InkLexer.CONST;
        if (!LogicBuilder.isName(state, declaration.PATH().getSymbol())) {
            state.report(
                    SyntaxCode.BAD_DECLARATION,
                    state.span(declaration.PATH()),
                    "a name cannot have a dot in it",
                    "",
                    "join its words with `_`");
        } else if (isLiteral(value) && constant) {
            return new Declaration.Constant(span, name, value);
        } else if (isLiteral(value)
                || (!constant && (value instanceof Expression.Reference || value instanceof Expression.ListLiteral))) {
            return new Declaration.Variable(span, name, value);
        } else if (constant) {
            state.report(
                    SyntaxCode.BAD_INITIAL_VALUE,
                    value.span(),
                    "a constant must be a number, `true`, `false`, plain text in quotes or a divert target",
                    "this would have to be worked out",
                    "write the value out, or use a `VAR` and set it on a `~` line");
        } else {
            state.report(
                    SyntaxCode.BAD_INITIAL_VALUE,
                    value.span(),
                    "a variable must start with a plain value",
                    "this would have to be worked out",
                    "start it with a number or plain text, then set it on a line `~ " + name.text() + " = ...`");
        }
        return new Statement.Broken(span, List.of(name.text()));
    }

    private static boolean isLiteral(Expression value) {
        return value instanceof Expression.IntLiteral
                || value instanceof Expression.FloatLiteral
                || value instanceof Expression.BoolLiteral
                || value instanceof Expression.DivertTarget
                || (value instanceof Expression.StringLiteral string && string.plainText() != null);
    }

    private static List<Declaration.ListItem> items(BuildState state, DeclarationContext list) {
        List<Declaration.ListItem> items = new ArrayList<>();
        for (ItemContext item : list.item()) {
            Integer value = item.INT() == null
                    ? null
                    : ValueBuilder.integer(state, item.INT().getSymbol());
            items.add(new Declaration.ListItem(
                    state.span(item), state.name(item.NAME()), item.OPEN_PAREN() != null, value));
        }
        return List.copyOf(items);
    }

    static List<Parameter> parameters(BuildState state, @Nullable ParametersContext parameters) {
        if (parameters == null) {
            return List.of();
        }
        List<Parameter> built = new ArrayList<>();
        for (ParameterContext parameter : parameters.parameter()) {
            built.add(parameter(state, parameter));
        }
        return List.copyOf(built);
    }

    private static Parameter parameter(BuildState state, ParameterContext parameter) {
        boolean byReference = state.source().text(parameter.start).equals("ref");
        boolean divertTarget = parameter.ARROW() != null;
        List<TerminalNode> names = parameter.NAME();
        if (parameter.stop.getType() == InkLexer.ARROW || (byReference && names.size() == 1)) {
            state.report(
                    SyntaxCode.BAD_HEADING,
                    state.span(parameter),
                    "this parameter has no name",
                    "",
                    "write the name last, as in `ref count` or `-> next`");
        }
        // Of two plain words, ink takes the first.
        Name name = state.name(names.get(byReference || divertTarget ? names.size() - 1 : 0));
        return new Parameter(state.span(parameter), name, byReference, divertTarget);
    }
}
