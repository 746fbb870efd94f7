package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.BracesContext;
import dev.dormouse.compiler.internal.parse.InkParser.ConditionContext;
import dev.dormouse.compiler.internal.source.Span;
import org.antlr.v4.runtime.Token;

/** The messages for errors in expressions. */
final class LogicErrors {
    private LogicErrors() {}

    static void inBraces(SyntaxError error) {
        Token opener = error.rule().start;
        if (error.atLineEnd() || error.follows(InkLexer.COLON) || opener.getType() == InkLexer.SEQUENCE) {
            TextErrors.inBraces(error, opener);
        } else if (error.previous() == opener) {
            missingValue(error);
        } else {
            afterValue(error, opener.getType() == InkLexer.CONDITION ? "a `}`" : "a `:` or a `}`");
        }
    }

    static void inParentheses(SyntaxError error) {
        Token opener = error.rule().start;
        if (error.atLineEnd() || error.is(InkLexer.CLOSE) || error.is(InkLexer.COLON)) {
            error.atOpener(SyntaxCode.UNCLOSED_PARENTHESIS, opener, "this `(` is never closed", "add a `)`");
        } else if (error.previous() == opener || error.follows(InkLexer.COMMA)) {
            missingValue(error);
        } else {
            afterValue(error, "a `,` or a `)`");
        }
    }

    static void missingValue(SyntaxError error) {
        String what = "a value";
        String help = "";
        char found = error.foundCharacter();
        if (error.follows(InkLexer.TILDE)) {
            what = "logic";
            help = "add some, such as `~ gold = 5`, or remove the line";
        } else if (error.follows(InkLexer.TEMP)) {
            what = "a name";
            help = "write it like `~ temp count = 0`";
        } else if (error.follows(InkLexer.OPEN) || error.follows(InkLexer.CONDITION)) {
            help = "put a value or a condition inside, or write `\\{` to print a brace";
        } else if (error.atLineEnd()) {
            help = "add it on this line, since logic cannot go on in the next";
        } else if (found == '\'') {
            help = "text goes between double quotes";
        } else if (found == '.') {
            help = "a decimal number starts with a digit, as in `0.5`";
        } else if (error.follows(InkLexer.ASSIGN) || found == '=') {
            help = "ink sets a variable with `=`, `+=` or `-=`, and compares with `==`, `!=`, `<=` and `>=`";
        }
        error.atFound(SyntaxCode.MISSING_VALUE, what + " is missing after `" + error.previousText() + "`", help);
    }

    static void afterValue(SyntaxError error, String expected) {
        Span found = error.source().span(error.found());
        error.state()
                .report(
                        SyntaxCode.UNREADABLE_LOGIC,
                        found,
                        "ink cannot read `" + found.text() + "` here",
                        "this should be an operator, or " + expected,
                        adviceAfterValue(error));
    }

    private static String adviceAfterValue(SyntaxError error) {
        if (error.is(InkLexer.ASSIGN) || error.is(InkLexer.COMPOUND_ASSIGN)) {
            return "to compare two values, write `==`; to set a variable, use a `~` line of its own";
        }
        if (error.foundCharacter() == ';') {
            return "ink has no semicolons";
        }
        if (error.foundCharacter() == '&' || error.foundCharacter() == '|') {
            return "join conditions with `and` or `or`";
        }
        if (error.rule() instanceof ConditionContext) {
            return "braces at the start of a choice are its condition; for text in braces, put `\\ ` before them";
        }
        if (error.rule() instanceof BracesContext) {
            return "braces hold a value, a condition with a colon, or alternatives between bars\nto print a brace, write `\\{`";
        }
        if (error.is(InkLexer.CLOSE_PAREN)) {
            return "remove it, or add the `(` that it should close";
        }
        if (error.is(InkLexer.CLOSE)) {
            return "a `}` that closes several lines needs a line of its own";
        }
        return error.follows(InkLexer.PATH) ? "a name is one word, and text goes between double quotes" : "";
    }
}
