package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.BlockContext;
import dev.dormouse.compiler.internal.parse.InkParser.BranchContext;
import dev.dormouse.compiler.internal.parse.InkParser.ChoiceContext;
import dev.dormouse.compiler.internal.parse.InkParser.DivertsContext;
import dev.dormouse.compiler.internal.parse.InkParser.StringContext;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** The words for mistakes in text, and in the braces, brackets, quotes and diverts around it. */
final class TextErrors {
    private TextErrors() {}

    static void unclosedBlock(SyntaxError mistake) {
        String before = mistake.is(Token.EOF)
                ? "the end of the file"
                : "the heading in line "
                        + mistake.script().span(mistake.found()).line();
        mistake.atOpener(
                SyntaxCode.UNCLOSED_BRACE,
                mistake.rule().getParent().start,
                "this `{` is never closed",
                "add a line with `}` before " + before);
    }

    static void inBraces(SyntaxError mistake, Token opener) {
        if (!mistake.atLineEnd()) {
            inText(mistake);
            return;
        }
        String help = "add a `}`, or write `\\{` to print a brace";
        if (opener.getType() != InkLexer.CONDITION) {
            help += "\nfor braces over several lines, end the first with a colon: `{condition:` or `{cycle:`";
        }
        mistake.atOpener(SyntaxCode.UNCLOSED_BRACE, opener, "this `{` is not closed on its line", help);
    }

    static void inBrackets(SyntaxError mistake) {
        if (mistake.atLineEnd() || mistake.is(InkLexer.ARROW) || mistake.is(InkLexer.THREAD)) {
            Token opener = ((ChoiceContext) mistake.rule()).OPEN_BRACKET().getSymbol();
            mistake.atOpener(
                    SyntaxCode.BAD_BRACKETS, opener, "this `[` is never closed", "add a `]`, before any divert");
        } else {
            inText(mistake);
        }
    }

    static void inString(SyntaxError mistake) {
        StrippedSource script = mistake.script();
        StringContext string = (StringContext) mistake.rule();
        int found = mistake.found().getStartIndex();
        if (script.text(found, script.lineEnd(found)).indexOf('"') < 0) {
            boolean curly = IdentifierChars.hasCurlyQuote(script.text(string.start.getStartIndex(), found));
            mistake.atOpener(
                    SyntaxCode.BAD_STRING,
                    string.start,
                    "this quote is never closed",
                    curly
                            ? "a curly quote does not close it; write a straight `\"`"
                            : "add a `\"` where the text ends");
        } else if (string.content().diverts() != null) {
            divertInString(mistake.state(), string.content().diverts());
        } else {
            strayMark(mistake, SyntaxCode.BAD_STRING, "has a meaning in ink, even inside quotes");
        }
    }

    static void divertInString(BuildState state, DivertsContext diverts) {
        state.report(
                SyntaxCode.BAD_STRING,
                state.script().span(diverts.start),
                "text in quotes cannot divert",
                "",
                "to keep the arrow as text, put a backslash before it");
    }

    static void missingTarget(SyntaxError mistake) {
        mistake.atFound(
                SyntaxCode.BAD_DIVERT,
                "`" + mistake.previousText() + "` needs the name of a knot after it",
                "to print the arrow, put a backslash before it");
    }

    static void inText(SyntaxError mistake) {
        if (mistake.is(InkLexer.CLOSE)) {
            strayBrace(mistake);
        } else if (mistake.is(InkLexer.BAR)) {
            strayMark(mistake, SyntaxCode.STRAY_MARK, "belongs between alternatives, in braces on one line");
        } else if (mistake.follows(InkLexer.ARROW)) {
            missingTarget(mistake);
        } else if (mistake.follows(InkLexer.PATH) || mistake.follows(InkLexer.CLOSE_PAREN)) {
            afterDivert(mistake);
        } else if (mistake.is(InkLexer.OPEN_BRACKET) || mistake.is(InkLexer.CLOSE_BRACKET)) {
            strayMark(
                    mistake,
                    SyntaxCode.BAD_BRACKETS,
                    "does not fit: a choice has one pair of brackets, outside any braces");
        } else {
            strayMark(mistake, SyntaxCode.BAD_STRING, "cannot stand in braces that are inside quotes");
        }
    }

    private static void strayBrace(SyntaxError mistake) {
        ParserRuleContext around = mistake.rule().getParent();
        if (around instanceof BlockContext || around instanceof BranchContext) {
            mistake.atFound(
                    SyntaxCode.STRAY_MARK,
                    "braces over several lines close at the start of a line",
                    "move this `}` to the next line");
        } else {
            strayMark(mistake, SyntaxCode.STRAY_MARK, "has no `{` to close");
        }
    }

    private static void afterDivert(SyntaxError mistake) {
        String help = mistake.is(InkLexer.TAG)
                ? "put the tag before the arrow"
                : "a knot's name is one word, and any text goes before the arrow\nto print an arrow, put a backslash before it";
        mistake.atRestOfLine(SyntaxCode.BAD_DIVERT, "nothing can follow a divert", "the story has left by now", help);
    }

    private static void strayMark(SyntaxError mistake, SyntaxCode code, String complaint) {
        char mark = mistake.foundCharacter();
        mistake.state()
                .report(
                        code,
                        mistake.firstCharacterOf(mistake.found()),
                        "this `" + mark + "` " + complaint,
                        "",
                        "to print it, write `\\" + mark + "`");
    }
}
