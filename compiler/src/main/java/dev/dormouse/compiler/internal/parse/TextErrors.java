package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.BlockContext;
import dev.dormouse.compiler.internal.parse.InkParser.BranchContext;
import dev.dormouse.compiler.internal.parse.InkParser.ChoiceContext;
import dev.dormouse.compiler.internal.parse.InkParser.DivertsContext;
import dev.dormouse.compiler.internal.parse.InkParser.StringContext;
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
                "add a line with `}` before " + before);
    }

    static void inBraces(SyntaxError error, Token opener) {
        if (!error.atLineEnd()) {
            inText(error);
            return;
        }
        String help = "add a `}`, or write `\\{` to print a brace";
        if (opener.getType() != InkLexer.CONDITION) {
            help += "\nfor braces over several lines, end the first with a colon: `{condition:` or `{cycle:`";
        }
        error.atOpener(SyntaxCode.UNCLOSED_BRACE, opener, "this `{` is not closed on its line", help);
    }

    static void inBrackets(SyntaxError error) {
        if (error.atLineEnd() || error.is(InkLexer.ARROW) || error.is(InkLexer.THREAD)) {
            Token opener = ((ChoiceContext) error.rule()).OPEN_BRACKET().getSymbol();
            error.atOpener(SyntaxCode.BAD_BRACKETS, opener, "this `[` is never closed", "add a `]`, before any divert");
        } else {
            inText(error);
        }
    }

    static void inString(SyntaxError error) {
        StrippedSource source = error.source();
        StringContext string = (StringContext) error.rule();
        int found = error.found().getStartIndex();
        if (source.text(found, source.lineEnd(found)).indexOf('"') < 0) {
            boolean curly = IdentifierChars.hasCurlyQuote(source.text(string.start.getStartIndex(), found));
            error.atOpener(
                    SyntaxCode.BAD_STRING,
                    string.start,
                    "this quote is never closed",
                    curly
                            ? "a curly quote does not close it; write a straight `\"`"
                            : "add a `\"` where the text ends");
        } else if (string.content().diverts() != null) {
            divertInString(error.state(), string.content().diverts());
        } else {
            straySymbol(error, SyntaxCode.BAD_STRING, "has a meaning in ink, even inside quotes");
        }
    }

    static void divertInString(BuildState state, DivertsContext diverts) {
        state.report(
                SyntaxCode.BAD_STRING,
                state.source().span(diverts.start),
                "text in quotes cannot divert",
                "",
                "to keep the arrow as text, put a backslash before it");
    }

    static void missingTarget(SyntaxError error) {
        error.atFound(
                SyntaxCode.BAD_DIVERT,
                "`" + error.previousText() + "` needs the name of a knot after it",
                "to print the arrow, put a backslash before it");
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
                    "move this `}` to the next line");
        } else {
            straySymbol(error, SyntaxCode.STRAY_SYMBOL, "has no `{` to close");
        }
    }

    private static void afterDivert(SyntaxError error) {
        String help = error.is(InkLexer.TAG)
                ? "put the tag before the arrow"
                : "a knot's name is one word, and any text goes before the arrow\nto print an arrow, put a backslash before it";
        error.atRestOfLine(SyntaxCode.BAD_DIVERT, "nothing can follow a divert", "the story has left by now", help);
    }

    private static void straySymbol(SyntaxError error, SyntaxCode code, String complaint) {
        char symbol = error.foundCharacter();
        error.state()
                .report(
                        code,
                        error.firstCharacterOf(error.found()),
                        "this `" + symbol + "` " + complaint,
                        "",
                        "to print it, write `\\" + symbol + "`");
    }
}
