package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.BlockContext;
import dev.dormouse.compiler.internal.parse.InkParser.BracesContext;
import dev.dormouse.compiler.internal.parse.InkParser.BranchContext;
import dev.dormouse.compiler.internal.parse.InkParser.ChoiceContext;
import dev.dormouse.compiler.internal.parse.InkParser.DeclarationContext;
import dev.dormouse.compiler.internal.parse.InkParser.DivertsContext;
import dev.dormouse.compiler.internal.parse.InkParser.LineContext;
import dev.dormouse.compiler.internal.parse.InkParser.LogicContext;
import dev.dormouse.compiler.internal.parse.InkParser.StringContext;
import dev.dormouse.compiler.internal.parse.InkParser.ValueContext;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Help;
import dev.dormouse.compiler.internal.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** The messages for errors in text, and in the braces, brackets, quotes and diverts around it. */
final class TextErrors {
    private TextErrors() {}

    static void unclosedBlock(SyntaxError error) {
        String before = error.is(Token.EOF)
                ? "the end of the file"
                : "the heading in line " + error.source().span(error.found()).line();
        error.atOpener(
                SyntaxCode.UNCLOSED_BRACE,
                error.rule().getParent().start,
                "this `{` is never closed",
                Help.of("add a line with `}` before " + before, closeBlock(error)));
    }

    private static Edit closeBlock(SyntaxError error) {
        StrippedSource source = error.source();
        int last = Math.min(error.found().getStartIndex(), source.length());
        while (Character.isWhitespace(source.at(last - 1))) {
            last--;
        }
        return Edit.addLineBelow(source.span(last - 1, last), "}");
    }

    static void inBraces(SyntaxError error, Token opener) {
        if (!error.atLineEnd()) {
            inText(error);
            return;
        }
        int close = error.lookahead().closeOf(opener.getStartIndex());
        boolean lacksColon = error.rule() instanceof BracesContext braces
                && braces.COLON() == null
                && braces.expression() != null
                && close != BracePairs.UNCLOSED
                && error.source().beforeSpaces(close) == '\n';
        if (lacksColon) {
            error.atOpener(
                    SyntaxCode.UNCLOSED_BRACE,
                    opener,
                    "this `{` is not closed on its line",
                    Help.of("for braces over several lines, end the first with a colon", error.append(":")));
            return;
        }
        String help = "add a `}`, or write `\\{` to print a brace";
        if (opener.getType() != InkLexer.CONDITION) {
            help += "\nfor braces over several lines, end the first with a colon: `{condition:` or `{cycle:`";
        }
        error.atOpener(
                SyntaxCode.UNCLOSED_BRACE,
                opener,
                "this `{` is not closed on its line",
                Help.of(help, error.append("}"))
                        .fixingIf(close == BracePairs.UNCLOSED
                                && error.previous() != opener
                                && !error.follows(InkLexer.COLON)));
    }

    static void inBrackets(SyntaxError error) {
        if (error.atLineEnd() || error.is(InkLexer.ARROW) || error.is(InkLexer.THREAD)) {
            Token opener = ((ChoiceContext) error.rule()).OPEN_BRACKET().getSymbol();
            error.atOpener(
                    SyntaxCode.BAD_BRACKETS,
                    opener,
                    "this `[` is never closed",
                    Help.of("add a `]`, before any divert", error.append("]")));
        } else {
            inText(error);
        }
    }

    static void inString(SyntaxError error) {
        StrippedSource source = error.source();
        StringContext string = (StringContext) error.rule();
        int found = error.found().getStartIndex();
        if (source.text(found, source.lineEnd(found)).indexOf('"') < 0) {
            int open = string.start.getStartIndex();
            int curly = Lookalikes.closingQuote(source.text(), open);
            error.atOpener(
                    SyntaxCode.BAD_STRING,
                    string.start,
                    "this quote is never closed",
                    curly >= 0 && source.at(curly) != '"'
                            ? Help.of(
                                    "a curly quote does not close it; write a straight `\"`",
                                    source.replace(curly, curly + 1, "\""))
                            : Help.of("add a `\"` where the text ends", error.append("\""))
                                    .fixingIf(error.atLineEnd() && endsItsLine(string)));
        } else if (string.content().diverts() != null) {
            divertInString(error.state(), string.content().diverts());
        } else {
            straySymbol(error, SyntaxCode.BAD_STRING, "has a meaning in ink, even inside quotes");
        }
    }

    /** Whether nothing around a string has to be closed after it. */
    private static boolean endsItsLine(StringContext string) {
        ParserRuleContext around = string.getParent().getParent().getParent().getParent();
        return around instanceof LogicContext || around instanceof DeclarationContext;
    }

    static void divertInString(BuildState state, DivertsContext diverts) {
        state.report(
                SyntaxCode.BAD_STRING,
                state.source().span(diverts.start),
                "text in quotes cannot divert",
                "",
                "to keep the arrow as text, put a backslash before it",
                escapeArrows(state.source(), diverts.start.getStartIndex(), diverts.stop.getStopIndex() + 1));
    }

    private static Edit escapeArrows(StrippedSource source, int start, int end) {
        return source.replace(
                start, end, source.text(start, end).replace("->", "\\->").replace("<-", "\\<-"));
    }

    static void missingTarget(SyntaxError error) {
        if (BracesInLogic.report(error)) {
            return;
        }
        Token arrow = error.previous();
        boolean isValue = error.rule().getParent() instanceof ValueContext;
        error.atFound(
                SyntaxCode.BAD_DIVERT,
                "`" + error.previousText() + "` needs the name of a knot after it",
                isValue
                        ? Help.of("name one, as in `-> harbour`")
                        : Help.of(
                                "to print the arrow, put a backslash before it",
                                escapeArrows(error.source(), arrow.getStartIndex(), arrow.getStopIndex() + 1)));
    }

    static void inText(SyntaxError error) {
        if (error.is(InkLexer.CLOSE)) {
            strayBrace(error);
        } else if (error.is(InkLexer.BAR)) {
            straySymbol(error, SyntaxCode.STRAY_SYMBOL, "belongs between alternatives, in braces on one line");
        } else if (error.follows(InkLexer.ARROW)) {
            missingTarget(error);
        } else if (error.follows(InkLexer.PATH) || error.follows(InkLexer.CLOSE_PAREN)) {
            afterDivert(error);
        } else if (error.is(InkLexer.OPEN_BRACKET) || error.is(InkLexer.CLOSE_BRACKET)) {
            straySymbol(
                    error,
                    SyntaxCode.BAD_BRACKETS,
                    "does not fit: a choice has one pair of brackets, outside any braces");
        } else {
            straySymbol(error, SyntaxCode.BAD_STRING, "cannot stand in braces that are inside quotes");
        }
    }

    private static void strayBrace(SyntaxError error) {
        ParserRuleContext around = error.rule().getParent();
        if (around instanceof BlockContext || around instanceof BranchContext) {
            error.atFound(
                    SyntaxCode.STRAY_SYMBOL,
                    "braces over several lines close at the start of a line",
                    "move this `}` to the next line",
                    Edit.insertBefore(error.firstCharacterOf(error.found()), "\n"));
        } else {
            straySymbol(error, SyntaxCode.STRAY_SYMBOL, "has no `{` to close");
        }
    }

    private static void afterDivert(SyntaxError error) {
        Help help = error.is(InkLexer.TAG)
                ? moveTag(error)
                : Help.of(
                        "a knot's name is one word, and any text goes before the arrow\nto print an arrow, put a backslash before it");
        error.atRestOfLine(SyntaxCode.BAD_DIVERT, "nothing can follow a divert", "the story has left by now", help);
    }

    private static Help moveTag(SyntaxError error) {
        String words = "put the tag before the arrow";
        if (!(error.rule() instanceof LineContext line)) {
            return Help.of(words);
        }
        StrippedSource source = error.source();
        DivertsContext diverts =
                line.choice() != null ? line.choice().diverts() : line.content().diverts();
        int start = error.found().getStartIndex();
        Span tag = source.trimmedSpan(start, source.lineEnd(start));
        Span divert = source.span(diverts);
        return Help.of(words, new Edit(divert.through(tag), tag.text() + " " + divert.text()));
    }

    private static void straySymbol(SyntaxError error, SyntaxCode code, String complaint) {
        char symbol = error.foundCharacter();
        StrippedSource source = error.source();
        int at = error.found().getStartIndex();
        List<Edit> escapes = new ArrayList<>(List.of(source.insert(at, "\\")));
        int partner = symbol == '[' ? source.text(at, source.lineEnd(at)).indexOf(']') : -1;
        if (partner >= 0 && source.at(at + partner - 1) != '\\') {
            escapes.add(source.insert(at + partner, "\\"));
        }
        error.state()
                .report(
                        code,
                        error.firstCharacterOf(error.found()),
                        "this `" + symbol + "` " + complaint,
                        "",
                        new Help(
                                "to print it, write `\\" + symbol + "`" + (escapes.size() > 1 ? " and `\\]`" : ""),
                                escapes));
    }
}
