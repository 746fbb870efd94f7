package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.BlockContext;
import dev.dormouse.compiler.internal.parse.InkParser.BracesContext;
import dev.dormouse.compiler.internal.parse.InkParser.BranchContext;
import dev.dormouse.compiler.internal.parse.InkParser.ConditionContext;
import dev.dormouse.compiler.internal.report.Help;
import dev.dormouse.compiler.internal.source.Span;
import org.antlr.v4.runtime.Token;

/** The messages for errors in expressions. */
final class LogicErrors {
    private static final String ASSIGNING_AND_COMPARING =
            "ink sets a variable with `=`, `+=` or `-=`, and compares with `==`, `!=`, `<=` and `>=`";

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
            error.atOpener(
                    SyntaxCode.UNCLOSED_PARENTHESIS,
                    opener,
                    "this `(` is never closed",
                    Help.of("add a `)`", error.append(")")));
        } else if (error.previous() == opener || error.follows(InkLexer.COMMA)) {
            missingValue(error);
        } else {
            afterValue(error, "a `,` or a `)`");
        }
    }

    static void missingValue(SyntaxError error) {
        if (BracesInLogic.report(error)) {
            return;
        }
        String what = error.follows(InkLexer.TILDE) ? "logic" : error.follows(InkLexer.TEMP) ? "a name" : "a value";
        error.atFound(
                SyntaxCode.MISSING_VALUE,
                what + " is missing after `" + error.previousText() + "`",
                adviceForValue(error));
    }

    private static Help adviceForValue(SyntaxError error) {
        int at = error.found().getStartIndex();
        char found = error.foundCharacter();
        if (error.follows(InkLexer.TILDE)) {
            return Help.of("add some, such as `~ gold = 5`, or remove the line");
        } else if (error.follows(InkLexer.TEMP)) {
            return Help.of("write it like `~ temp count = 0`");
        } else if (found == '\'') {
            return TypingErrors.straighten(error.source(), at, "text goes between double quotes");
        } else if (found == '.' && IdentifierChars.isDigit(error.source().at(at + 1))) {
            return Help.of(
                    "a decimal number starts with a digit, as in `0.5`",
                    error.source().insert(at, "0"));
        } else if (error.follows(InkLexer.OPEN) || error.follows(InkLexer.CONDITION)) {
            return Help.of("put a value or a condition inside, or write `\\{` to print a brace");
        } else if (error.atLineEnd()) {
            return Help.of("add it on this line, since logic cannot go on in the next");
        } else if (error.follows(InkLexer.BINARY) && "=<>".indexOf(found) >= 0) {
            return comparison(error).orElse(ASSIGNING_AND_COMPARING);
        }
        return error.follows(InkLexer.ASSIGN) ? Help.of(ASSIGNING_AND_COMPARING) : Help.NONE;
    }

    /** For a comparison that is written as in another language. */
    private static Help comparison(SyntaxError error) {
        StrippedSource source = error.source();
        Lookalikes.Match typo =
                ConditionTypos.comparisonAt(source.text(), error.found().getStartIndex());
        if (typo == null || (typo.end() == typo.start() + 1 && error.follows(InkLexer.BINARY))) {
            return Help.NONE;
        }
        return Help.of("to compare two values, write `" + typo.meant() + "`", source.replace(typo));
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

    private static Help adviceAfterValue(SyntaxError error) {
        StrippedSource source = error.source();
        int at = error.found().getStartIndex();
        char found = error.foundCharacter();
        if (error.is(InkLexer.ASSIGN) || error.is(InkLexer.COMPOUND_ASSIGN)) {
            Help comparing = comparison(error).orElse("to compare two values, write `==`");
            return new Help(comparing.text() + "; to set a variable, use a `~` line of its own", comparing.fix())
                    .fixingIf(error.is(InkLexer.ASSIGN));
        }
        if (found == ';') {
            return source.at(source.skipSpaces(at + 1)) == '\n'
                    ? Help.of("remove it, as ink has no semicolons", source.replace(at, at + 1, ""))
                    : Help.of("ink has no semicolons; give each step a `~` line of its own");
        }
        if (found == '&' || found == '|') {
            return Help.of(
                    "join conditions with `" + found + found + "`, or with `" + (found == '&' ? "and" : "or") + "`",
                    source.insert(at, String.valueOf(found)));
        }
        if (error.is(InkLexer.CLOSE_PAREN)) {
            return Help.of("remove it, or add the `(` that it should close", source.replace(at, at + 1, ""));
        }
        if (error.rule() instanceof ConditionContext condition) {
            return Help.of(
                            "braces at the start of a choice are its condition; for text in braces, put `\\ ` before them",
                            source.insert(condition.start.getStartIndex(), "\\ "))
                    .fixingIf(found == ':');
        }
        if (error.rule() instanceof BracesContext) {
            return Help.of(
                    "braces hold a value, a condition with a colon, or alternatives between bars\nto print braces, write `\\{` and `\\}`");
        }
        if (error.is(InkLexer.CLOSE)) {
            return Help.of("a `}` that closes several lines needs a line of its own", source.insert(at, "\n"))
                    .fixingIf(error.rule().getParent() instanceof BlockContext
                            || error.rule().getParent() instanceof BranchContext);
        }
        return error.follows(InkLexer.PATH)
                ? Help.of("a name is one word, and text goes between double quotes")
                : Help.NONE;
    }
}
