package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.ChoiceContext;
import dev.dormouse.compiler.internal.parse.InkParser.ConditionContext;
import dev.dormouse.compiler.internal.parse.InkParser.TextContext;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Name;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import java.util.ArrayList;
import java.util.List;

/** Builds a choice from its own line. */
final class ChoiceBuilder {
    private ChoiceBuilder() {}

    static WeavePoint.Choice build(BuildState state, ChoiceContext choice) {
        Span span = state.span(choice);
        Name label = LineBuilder.label(state, choice.LABEL());
        List<Expression> conditions = new ArrayList<>();
        for (ConditionContext condition : choice.condition()) {
            conditions.add(ExpressionBuilder.build(state, condition.expression()));
        }

        List<TextContext> parts = choice.text();
        boolean bracketed = parts.size() > 1;
        List<Statement> start = part(state, parts.get(0), span);
        List<Statement> choiceOnly = bracketed ? part(state, parts.get(1), span) : List.of();
        List<Statement> chosen = bracketed ? part(state, parts.get(2), span) : new ArrayList<>();
        if (!start.isEmpty()) {
            SyntaxWarnings.checkChoiceText(state, parts.get(0).start);
        }
        boolean blank = start.isEmpty() && choiceOnly.isEmpty();
        boolean fallback = blank && chosen.isEmpty();

        if (fallback && choice.diverts() == null) {
            state.report(
                    SyntaxCode.EMPTY_CHOICE,
                    span,
                    "this choice has no text, so it is a fallback",
                    "taken unseen when no other choice remains",
                    "if that is meant, end it with an arrow: `* ->`",
                    bracketed
                            ? new Edit(state.span(choice.OPEN_BRACKET()).through(span), "->")
                            : Edit.insertAfter(span, " ->"));
        } else if (blank && bracketed) {
            state.report(
                    SyntaxCode.BLANK_CHOICE,
                    span,
                    "this choice has nothing to show the player",
                    "no text before or inside the brackets",
                    "put text in the brackets, or write `* ->` for a fallback");
        }

        if (choice.diverts() != null) {
            DivertBuilder.add(state, choice.diverts(), true, chosen);
        }
        chosen.add(new Statement.Text(span, Statement.Text.LINE_END));
        return new WeavePoint.Choice(
                span,
                LineBuilder.depthOf(state, choice.start),
                label,
                state.source().at(choice.start.getStartIndex()) == '+',
                fallback,
                List.copyOf(conditions),
                List.copyOf(start),
                List.copyOf(choiceOnly),
                List.copyOf(chosen),
                List.of());
    }

    private static List<Statement> part(BuildState state, TextContext text, Span choice) {
        List<Statement> part = new ArrayList<>();
        boolean wasInChoice = state.inChoice;
        state.inChoice = true;
        ContentBuilder.addText(state, text, part);
        state.inChoice = wasInChoice;
        ContentBuilder.endTag(state, choice, part);
        return part;
    }
}
