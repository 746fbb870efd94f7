package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.BracesContext;
import dev.dormouse.compiler.internal.parse.InkParser.ConditionContext;
import dev.dormouse.compiler.internal.source.Span;
import org.antlr.v4.runtime.Token;

/** The words for mistakes in expressions. */
final class LogicErrors {
    private LogicErrors() {}

    static void inBraces(SyntaxError mistake) {
        Token opener = mistake.rule().start;
        if (mistake.atLineEnd() || mistake.follows(InkLexer.COLON) || opener.getType() == InkLexer.SEQUENCE) {
            TextErrors.inBraces(mistake, opener);
        } else if (mistake.previous() == opener) {
            missingValue(mistake);
        } else {
            afterValue(mistake, opener.getType() == InkLexer.CONDITION ? "a `}`" : "a `:` or a `}`");
        }
    }

    static void inParentheses(SyntaxError mistake) {
        Token opener = mistake.rule().start;
        if (mistake.atLineEnd() || mistake.is(InkLexer.CLOSE) || mistake.is(InkLexer.COLON)) {
            mistake.atOpener(SyntaxCode.UNCLOSED_PARENTHESIS, opener, "this `(` is never closed", "add a `)`");
        } else if (mistake.previous() == opener || mistake.follows(InkLexer.COMMA)) {
            missingValue(mistake);
        } else {
            afterValue(mistake, "a `,` or a `)`");
        }
    }

    static void missingValue(SyntaxError mistake) {
        String what = "a value";
        String help = "";
        char found = mistake.foundCharacter();
        if (mistake.follows(InkLexer.TILDE)) {
            what = "logic";
            help = "add some, such as `~ gold = 5`, or remove the line";
        } else if (mistake.follows(InkLexer.TEMP)) {
            what = "a name";
            help = "write it like `~ temp count = 0`";
        } else if (mistake.follows(InkLexer.OPEN) || mistake.follows(InkLexer.CONDITION)) {
            help = "put a value or a condition inside, or write `\\{` to print a brace";
        } else if (mistake.atLineEnd()) {
            help = "add it on this line, since logic cannot go on in the next";
        } else if (found == '\'') {
            help = "text goes between double quotes";
        } else if (found == '.') {
            help = "a decimal number starts with a digit, as in `0.5`";
        } else if (mistake.follows(InkLexer.ASSIGN) || found == '=') {
            help = "ink sets a variable with `=`, `+=` or `-=`, and compares with `==`, `!=`, `<=` and `>=`";
        }
        mistake.atFound(SyntaxCode.MISSING_VALUE, what + " is missing after `" + mistake.previousText() + "`", help);
    }

    static void afterValue(SyntaxError mistake, String expected) {
        Span found = mistake.script().span(mistake.found());
        mistake.state()
                .report(
                        SyntaxCode.UNREADABLE_LOGIC,
                        found,
                        "ink cannot read `" + found.text() + "` here",
                        "this should be an operator, or " + expected,
                        adviceAfterValue(mistake));
    }

    private static String adviceAfterValue(SyntaxError mistake) {
        if (mistake.is(InkLexer.ASSIGN) || mistake.is(InkLexer.ADJUST)) {
            return "to compare two values, write `==`; to set a variable, use a `~` line of its own";
        }
        if (mistake.foundCharacter() == ';') {
            return "ink has no semicolons";
        }
        if (mistake.foundCharacter() == '&' || mistake.foundCharacter() == '|') {
            return "join conditions with `and` or `or`";
        }
        if (mistake.rule() instanceof ConditionContext) {
            return "braces at the start of a choice are its condition; for text in braces, put `\\ ` before them";
        }
        if (mistake.rule() instanceof BracesContext) {
            return "braces hold a value, a condition with a colon, or alternatives between bars\nto print a brace, write `\\{`";
        }
        if (mistake.is(InkLexer.CLOSE_PAREN)) {
            return "remove it, or add the `(` that it should close";
        }
        if (mistake.is(InkLexer.CLOSE)) {
            return "a `}` that closes several lines needs a line of its own";
        }
        return mistake.follows(InkLexer.PATH) ? "a name is one word, and text goes between double quotes" : "";
    }
}
