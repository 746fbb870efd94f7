package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.BracesContext;
import dev.dormouse.compiler.internal.parse.InkParser.ChoiceContext;
import dev.dormouse.compiler.internal.parse.InkParser.ContentContext;
import dev.dormouse.compiler.internal.parse.InkParser.DivertsContext;
import dev.dormouse.compiler.internal.parse.InkParser.TextContext;
import dev.dormouse.compiler.internal.report.Help;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Statement;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Builds text with its glue, tags, braces and final diverts. */
final class ContentBuilder {
    private ContentBuilder() {}

    static void add(BuildState state, ContentContext content, List<Statement> out) {
        TextContext text = content.text();
        addText(state, text, out);
        DivertsContext diverts = content.diverts();
        if (diverts == null) {
            return;
        }
        // Ink ends a tag before it trims for a thread, and after it trims for a divert.
        if (!state.inTag || diverts.start.getType() != InkLexer.THREAD) {
            trimEnd(out, text, " ");
        }
        Span span = state.span(diverts);
        boolean endsTag = state.inTag;
        endTag(state, span, out);
        if (state.inChoice) {
            state.report(
                    SyntaxCode.BAD_DIVERT,
                    span,
                    "a divert cannot stand inside the text of a choice",
                    "this is still part of the choice's line",
                    "move the braces to a line of their own, below the choice");
            out.add(new Statement.Broken(span, List.of()));
        } else {
            DivertBuilder.add(state, diverts, endsTag, out);
        }
    }

    static void addText(BuildState state, TextContext text, List<Statement> out) {
        if (text.children == null) {
            return;
        }
        refuseTilde(state, text);
        for (ParseTree piece : text.children) {
            if (piece instanceof BracesContext braces) {
                boolean wasInTag = state.inTag;
                out.add(BracesBuilder.build(state, braces));
                if (state.inTag && !wasInTag) {
                    endTag(state, state.span(braces), out);
                }
            } else {
                addToken(state, ((TerminalNode) piece).getSymbol(), out);
            }
        }
    }

    private static void addToken(BuildState state, Token token, List<Statement> out) {
        Span span = state.source().span(token.getStartIndex(), token.getStopIndex() + 1);
        switch (token.getType()) {
            case InkLexer.GLUE -> out.add(new Statement.Glue(span));
            case InkLexer.TAG -> {
                endTag(state, span, out);
                out.add(new Statement.TagStart(span));
                state.inTag = true;
            }
            default -> out.add(new Statement.Text(span, unescape(state.source().text(token))));
        }
    }

    private static String unescape(String written) {
        if (written.indexOf('\\') < 0) {
            return written;
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < written.length(); i++) {
            if (written.charAt(i) == '\\') {
                i++;
            }
            text.append(i < written.length() ? written.charAt(i) : '\n');
        }
        return text.toString();
    }

    private static void refuseTilde(BuildState state, TextContext text) {
        int start = state.source().skipSpaces(text.start.getStartIndex());
        if (state.source().at(start) == '~') {
            state.report(
                    SyntaxCode.TILDE_IN_TEXT,
                    state.source().span(start, start + 1),
                    "logic with `~` needs a line of its own",
                    "this is inside text",
                    Help.of(
                                    "start a new line here; between braces, start one after the colon too\nto print a `~`, write `\\~`",
                                    state.source().insert(start, "\n"))
                            .fixingIf(text.getParent() instanceof ChoiceContext choice
                                    && text == choice.text(2)
                                    && choice.diverts() == null));
        }
    }

    static void endTag(BuildState state, Span cause, List<Statement> out) {
        if (state.inTag) {
            state.inTag = false;
            out.add(new Statement.TagEnd(cause));
        }
    }

    /** Replaces the spaces, if any, at the end of the text that was just added. Escaped ones go too, as in ink. */
    static void trimEnd(List<Statement> out, TextContext added, String replacement) {
        if (added.children == null || !(out.get(out.size() - 1) instanceof Statement.Text last)) {
            return;
        }
        int end = last.text().length();
        while (end > 0 && IdentifierChars.isSpace(last.text().charAt(end - 1))) {
            end--;
        }
        if (end == last.text().length() && replacement.isEmpty()) {
            return;
        }
        out.remove(out.size() - 1);
        String trimmed = last.text().substring(0, end) + replacement;
        if (!trimmed.isEmpty()) {
            out.add(new Statement.Text(last.span(), trimmed));
        }
    }
}
