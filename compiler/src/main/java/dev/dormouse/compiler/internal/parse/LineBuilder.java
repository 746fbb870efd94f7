package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.load.FileCode;
import dev.dormouse.compiler.internal.parse.InkParser.ContentContext;
import dev.dormouse.compiler.internal.parse.InkParser.LineContext;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Help;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Name;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Adds a parsed line to a weave. */
final class LineBuilder {
    private LineBuilder() {}

    static void add(BuildState state, LineContext line, WeaveBuilder weave) {
        if (line.exception != null) {
            BrokenLines.add(state, line, weave);
            return;
        }
        switch (line.start.getType()) {
            case InkLexer.PROSE -> addProse(state, line.content(), weave.statements());
            case InkLexer.CHOICE -> weave.add(ChoiceBuilder.build(state, line.choice()));
            case InkLexer.GATHER -> weave.add(gather(state, line));
            case InkLexer.TILDE -> LogicBuilder.add(state, line.logic(), weave.statements());
            case InkLexer.TODO -> weave.statements().add(todo(state, line.TODO()));
            case InkLexer.INCLUDE ->
                state.report(
                        FileCode.INCLUDE_IGNORED,
                        state.span(line),
                        "ink ignores an `INCLUDE` inside a knot, a stitch or braces",
                        "nothing is included",
                        "move this line to the top of the file",
                        Edit.insertBefore(
                                new Span(state.source().file(), 0, 0),
                                state.span(line).text() + "\n"),
                        Edit.deleteLine(state.span(line)));
            default -> weave.statements().add(DeclarationBuilder.build(state, line.declaration()));
        }
    }

    private static void addProse(BuildState state, ContentContext content, List<Statement> out) {
        int first = out.size();
        ContentBuilder.add(state, content, out);
        if (content.text().getChildCount() == 0) {
            // A line of diverts alone has no line end.
            return;
        }
        SyntaxWarnings.checkProse(state, content.start);
        if (content.diverts() == null) {
            ContentBuilder.trimEnd(out, content.text(), "");
        }
        Span span = state.span(content);
        ContentBuilder.endTag(state, span, out);
        // Tags on a line of their own belong to the next line.
        if (out.size() == first || !(out.get(first) instanceof Statement.TagStart)) {
            out.add(new Statement.Text(span, Statement.Text.LINE_END));
        }
    }

    private static WeavePoint gather(BuildState state, LineContext line) {
        return new WeavePoint.Gather(
                state.span(line), depthOf(state, line.start), label(state, line.LABEL()), List.of());
    }

    /** The nesting depth of a choice or gather: how many stars, pluses or dashes its token has. */
    static int depthOf(BuildState state, Token token) {
        int count = 0;
        for (int i = token.getStartIndex(); i <= token.getStopIndex(); i++) {
            count += IdentifierChars.isSpace(state.source().at(i)) ? 0 : 1;
        }
        return count;
    }

    static @Nullable Name label(BuildState state, @Nullable TerminalNode token) {
        if (token == null) {
            return null;
        }
        Name name = state.name(state.source().skipSpaces(token.getSymbol().getStartIndex() + 1));
        StrippedSource source = state.source();
        int start = token.getSymbol().getStartIndex();
        int nameEnd = source.wordEnd(source.skipSpaces(start + 1));
        if (state.text(token).indexOf(')') < 0 && !TypingErrors.reportLetter(state, nameEnd)) {
            boolean closedLater = source.text(start, source.lineEnd(start)).contains(")");
            state.report(
                    SyntaxCode.UNCLOSED_PARENTHESIS,
                    state.span(token),
                    "parentheses here hold a label, which is a single name",
                    "this needs a `)` right after it",
                    closedLater
                            ? Help.of("to start the text with a parenthesis, write `\\(`", source.insert(start, "\\"))
                            : Help.of(
                                    "add the `)`\nto start the text with a parenthesis, write `\\(`",
                                    Edit.insertAfter(name.span(), ")")));
        }
        return name;
    }

    private static Statement todo(BuildState state, TerminalNode token) {
        String note = state.text(token).substring("TODO".length()).strip();
        note = note.startsWith(":") ? note.substring(1).strip() : note;
        state.report(SyntaxCode.TODO, state.span(token), note.isEmpty() ? "something is left to do" : note, "", "");
        return new Statement.Todo(state.span(token), note);
    }
}
