package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.BlockContext;
import dev.dormouse.compiler.internal.parse.InkParser.BracesContext;
import dev.dormouse.compiler.internal.parse.InkParser.BranchContext;
import dev.dormouse.compiler.internal.parse.InkParser.ChoiceContext;
import dev.dormouse.compiler.internal.parse.InkParser.ConditionContext;
import dev.dormouse.compiler.internal.parse.InkParser.DeclarationContext;
import dev.dormouse.compiler.internal.parse.InkParser.HeadingContext;
import dev.dormouse.compiler.internal.parse.InkParser.ItemContext;
import dev.dormouse.compiler.internal.parse.InkParser.LineContext;
import dev.dormouse.compiler.internal.parse.InkParser.ParametersContext;
import dev.dormouse.compiler.internal.parse.InkParser.StringContext;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** Puts into a writer's words why the parser stopped at a token. */
final class Mistake {
    private final BuildState state;
    private final Script script;
    private final ParserRuleContext rule;
    private final Token previous;
    private final Token found;

    /** The rule is the innermost that was being parsed. */
    Mistake(BuildState state, ParserRuleContext rule, Token previous, Token found) {
        this.state = state;
        this.script = state.script();
        this.rule = rule;
        this.previous = previous;
        this.found = found;
    }

    void report() {
        char c = script.at(script.skipSpaces(found.getStartIndex()));
        if (found.getType() == InkLexer.TOO_DEEP) {
            state.reportTooDeep(firstCharacterOf(found));
        } else if (Alphabet.isCurlyQuote(c)) {
            atFound(
                    SyntaxCode.CURLY_QUOTE,
                    "logic needs straight quotes, and this one is curly",
                    "",
                    "write `\"` at both ends, and turn off smart quotes in your editor");
        } else if (Alphabet.isFalseSpace(c)) {
            state.report(
                    SyntaxCode.UNREADABLE_LOGIC,
                    firstCharacterOf(found),
                    Pitfalls.describe(c) + " cannot stand here",
                    "",
                    "replace it with an ordinary space");
        } else {
            reportByRule();
        }
    }

    private void reportByRule() {
        switch (rule.getRuleIndex()) {
            case InkParser.RULE_heading -> inHeading();
            case InkParser.RULE_parameters, InkParser.RULE_parameter -> inParameters();
            case InkParser.RULE_declaration, InkParser.RULE_item -> inDeclaration(rule);
            case InkParser.RULE_block, InkParser.RULE_branch -> unclosedBlock();
            case InkParser.RULE_braces, InkParser.RULE_condition -> inBraces();
            case InkParser.RULE_alternatives -> inAlternatives();
            case InkParser.RULE_choice -> inBrackets();
            case InkParser.RULE_string -> inString();
            case InkParser.RULE_arguments -> inParentheses();
            case InkParser.RULE_target -> missingTarget();
            case InkParser.RULE_line -> atEndOf((LineContext) rule);
            default -> missingValue();
        }
    }

    private void inHeading() {
        boolean knot = rule.start.getType() == InkLexer.KNOT;
        String example = knot ? "`=== the_harbour ===`" : "`= the_quay`";
        if (((HeadingContext) rule).NAME() == null) {
            atFound(
                    SyntaxCode.BAD_HEADING,
                    "this heading needs a name",
                    "",
                    "write a heading such as " + example + "\nto print the equals signs, put a backslash before them");
        } else {
            String help = script.at(found.getStartIndex()) == '='
                    ? (knot
                            ? "end it with two or more `=`, or with none"
                            : "a stitch has no `=` at the end; a knot starts with two or more")
                    : "a name is one word of letters, digits and `_`, as in " + example
                            + "\ntext and tags start on the next line";
            atRest(
                    SyntaxCode.BAD_HEADING,
                    "a heading holds only a name and its parameters",
                    "this cannot be part of it",
                    help);
        }
    }

    private void inParameters() {
        if (rule.start == found && rule instanceof ParametersContext) {
            atFound(
                    SyntaxCode.BAD_DECLARATION,
                    "an `EXTERNAL` needs parentheses, even with no parameters",
                    "",
                    "write `EXTERNAL " + script.text(previous) + "()`");
        } else if (atLineEnd() || found.getType() == InkLexer.END_KNOT) {
            atFound(SyntaxCode.UNCLOSED_PARENTHESIS, "the parameters are never closed", "a `)` is missing here", "");
        } else {
            atFound(
                    SyntaxCode.BAD_HEADING,
                    "this cannot be a parameter",
                    "",
                    "parameters are names between commas, as in `(who, ref count, -> next)`");
        }
    }

    private void inDeclaration(ParserRuleContext inside) {
        Token keyword = (inside instanceof ItemContext ? inside.getParent() : inside).start;
        String example = switch (keyword.getType()) {
            case InkLexer.VAR -> "VAR gold = 0";
            case InkLexer.CONST -> "CONST LIMIT = 10";
            case InkLexer.LIST -> "LIST moods = calm, (cross), furious = 5";
            default -> "EXTERNAL play_sound(name)";
        };
        String message;
        String help = "write it like `" + example + "`";
        if (previous == keyword) {
            message = "`" + script.text(keyword) + "` needs a name after it";
            help += "\nif this line is text, start it with a backslash";
        } else if (keyword.getType() == InkLexer.EXTERNAL) {
            message = "an `EXTERNAL` line ends with its parameters";
        } else if (inside instanceof DeclarationContext declaration && declaration.ASSIGN() == null) {
            message = "`" + script.text(previous) + "` needs an `=` and a value after it";
        } else {
            message = "a list is made of names between commas, each with an optional whole number";
        }
        atFound(SyntaxCode.BAD_DECLARATION, message, "", help);
    }

    private void unclosedBlock() {
        ParserRuleContext braces = rule;
        while (!(braces instanceof BracesContext) && braces.getParent() != null) {
            braces = braces.getParent();
        }
        if (rule instanceof BranchContext) {
            afterValue("a `:`");
            return;
        }
        String before = found.getType() == Token.EOF
                ? "the end of the file"
                : "the heading in line " + script.span(found).line();
        state.report(
                SyntaxCode.UNCLOSED_BRACE,
                firstCharacterOf(braces.start),
                "this `{` is never closed",
                "",
                "add a line with `}` before " + before);
    }

    private void inBraces() {
        if (previous == rule.start || previous.getType() == InkLexer.COLON) {
            if (previous == rule.start && rule.start.getType() == InkLexer.OPEN) {
                missingValue();
            } else {
                insideBraces(rule.start);
            }
        } else if (atLineEnd()) {
            insideBraces(rule.start);
        } else {
            afterValue(rule instanceof ConditionContext ? "a `}`" : "a `:` or a `}`");
        }
    }

    private void inAlternatives() {
        insideBraces(rule.getParent().start);
    }

    private void insideBraces(Token opener) {
        if (atLineEnd()) {
            state.report(
                    SyntaxCode.UNCLOSED_BRACE,
                    firstCharacterOf(opener),
                    "this `{` is not closed on its line",
                    "",
                    "add a `}`, or write `\\{` to print a brace\nto go on over several lines, end this one right after the colon"
                            + commentHint());
        } else {
            inText();
        }
    }

    private void inBrackets() {
        if (atLineEnd() || found.getType() == InkLexer.ARROW || found.getType() == InkLexer.THREAD) {
            state.report(
                    SyntaxCode.BAD_BRACKETS,
                    state.span(((ChoiceContext) rule).OPEN_BRACKET()),
                    "this `[` is never closed",
                    "",
                    "add a `]`, before any divert" + commentHint());
        } else {
            inText();
        }
    }

    private void inString() {
        if (atLineEnd() || (found.getType() == InkLexer.CLOSE && !restOfLine().contains("\""))) {
            boolean curly = false;
            for (int i = rule.start.getStartIndex(); i < found.getStartIndex(); i++) {
                curly |= Alphabet.isCurlyQuote(script.at(i));
            }
            state.report(
                    SyntaxCode.BAD_STRING,
                    script.span(rule.start),
                    "this quote is never closed",
                    "",
                    (curly
                                    ? "a curly quote does not close it; write a straight `\"`"
                                    : "add a `\"` where the text ends")
                            + commentHint());
        } else if (followsDivert()) {
            state.report(
                    SyntaxCode.BAD_STRING,
                    state.span(((StringContext) rule).content().diverts()),
                    "text in quotes cannot divert",
                    "",
                    "to keep the arrow as text, put a backslash before it");
        } else {
            strayMark(SyntaxCode.BAD_STRING, "has a meaning in ink, even inside quotes");
        }
    }

    private void inParentheses() {
        if (atLineEnd() || found.getType() == InkLexer.CLOSE || found.getType() == InkLexer.COLON) {
            state.report(
                    SyntaxCode.UNCLOSED_PARENTHESIS,
                    script.span(rule.start),
                    "this `(` is never closed",
                    "",
                    "add a `)`" + commentHint());
        } else if (previous == rule.start || previous.getType() == InkLexer.COMMA) {
            missingValue();
        } else {
            afterValue("a `,` or a `)`");
        }
    }

    private void missingTarget() {
        atFound(
                SyntaxCode.BAD_DIVERT,
                "`" + script.text(previous) + "` needs the name of a knot after it",
                "",
                "to print the arrow, put a backslash before it");
    }

    private void atEndOf(LineContext line) {
        if (line.logic() != null && previous.getType() == InkLexer.RETURN) {
            missingValue();
        } else if (line.logic() != null) {
            afterValue("the end of the line");
        } else if (line.declaration() == null) {
            inText();
        } else if (line.declaration().expression() == null) {
            inDeclaration(line.declaration());
        } else if (found.getType() == InkLexer.COMMA) {
            atFound(
                    SyntaxCode.BAD_DECLARATION,
                    "a variable has a single value",
                    "",
                    "to declare a list, start the line with `LIST`; write a decimal number with a point");
        } else {
            afterValue("the end of the line");
        }
    }

    private void inText() {
        switch (found.getType()) {
            case InkLexer.OPEN_BRACKET, InkLexer.CLOSE_BRACKET -> {
                if (followsDivert()) {
                    afterDivert();
                } else {
                    strayMark(
                            SyntaxCode.BAD_BRACKETS,
                            "does not fit: a choice has one pair of brackets, outside any braces");
                }
            }
            case InkLexer.BAR ->
                strayMark(SyntaxCode.STRAY_MARK, "parts the alternatives inside braces, and there are none here");
            case InkLexer.CLOSE -> strayBrace();
            case InkLexer.END_QUOTE, InkLexer.STRAY ->
                strayMark(SyntaxCode.BAD_STRING, "cannot stand in braces that are inside quotes");
            default -> afterDivert();
        }
    }

    private void strayBrace() {
        if (rule.getParent() instanceof BlockContext || rule.getParent() instanceof BranchContext) {
            atFound(
                    SyntaxCode.STRAY_MARK,
                    "braces over several lines close on a line of their own",
                    "",
                    "move this `}` to the next line");
        } else {
            strayMark(SyntaxCode.STRAY_MARK, "has no `{` to close");
        }
    }

    private boolean followsDivert() {
        int type = previous.getType();
        return type == InkLexer.ARROW || type == InkLexer.PATH || type == InkLexer.CLOSE_PAREN;
    }

    private void afterDivert() {
        if (previous.getType() == InkLexer.ARROW) {
            missingTarget();
            return;
        }
        String help = found.getType() == InkLexer.TAG
                ? "put the tag before the arrow"
                : "a knot's name is one word; put any text before the arrow\nto print an arrow, put a backslash before it";
        atRest(SyntaxCode.BAD_DIVERT, "nothing can follow a divert", "the story has left by now", help);
    }

    private void missingValue() {
        String before = script.text(previous).strip();
        String help = switch (previous.getType()) {
            case InkLexer.TILDE -> "add logic such as `~ gold = 5`, or remove the line";
            case InkLexer.OPEN, InkLexer.CONDITION ->
                "put a value or a condition inside, or write `\\{` to print a brace";
            case InkLexer.ASSIGN ->
                found.getType() == InkLexer.BINARY && script.at(found.getStartIndex()) == '+'
                        ? "to add to a variable, write `+=`"
                        : "text goes between straight double quotes";
            default -> "";
        };
        String what = previous.getType() == InkLexer.TILDE
                ? "logic"
                : previous.getType() == InkLexer.TEMP ? "a name" : "a value";
        Span where = atLineEnd() ? script.span(previous) : script.span(found);
        state.report(SyntaxCode.MISSING_VALUE, where, what + " is missing after `" + before + "`", "", help);
    }

    private void afterValue(String expected) {
        String help = "";
        if (found.getType() == InkLexer.ASSIGN || found.getType() == InkLexer.ADJUST) {
            help = "to compare two values, write `==`; to set a variable, use a `~` line of its own";
        } else if (script.at(found.getStartIndex()) == ';') {
            help = "ink has no semicolons";
        } else if (rule instanceof ConditionContext) {
            help =
                    "braces at the start of a choice are its condition; to start with text in braces, put `\\ ` before them";
        } else if (rule instanceof BracesContext) {
            help =
                    "braces hold a value, a condition with a colon, or alternatives between bars\nto print a brace, write `\\{`";
        } else if (previous.getType() == InkLexer.PATH) {
            help = "a name is one word, and text goes between straight double quotes";
        }
        atFound(
                SyntaxCode.UNREADABLE_LOGIC,
                "ink cannot read `" + script.span(found).text() + "` here",
                "this should be an operator, or " + expected,
                help);
    }

    private void strayMark(SyntaxCode code, String complaint) {
        char mark = script.at(found.getStartIndex());
        atFound(code, "this `" + mark + "` " + complaint, "", "to print it, write `\\" + mark + "`");
    }

    /** A web address is the usual way for a line to be cut short unawares. */
    private String commentHint() {
        SourceFile file = script.file();
        Span before = script.span(previous);
        return file.text().startsWith("//", before.end())
                ? "\n`//` starts a comment anywhere; to keep it as text, write `/\\/`"
                : "";
    }

    private boolean atLineEnd() {
        return found.getType() == InkLexer.LINE_END || found.getType() == Token.EOF;
    }

    private String restOfLine() {
        return script.text(found.getStartIndex(), script.lineEnd(found.getStartIndex()));
    }

    private Span firstCharacterOf(Token token) {
        return script.span(token.getStartIndex(), token.getStartIndex() + 1);
    }

    private void atFound(SyntaxCode code, String message, String label, String help) {
        int end = previous.getStopIndex() + 1;
        Span after = script.trimmedSpan(previous.getStartIndex(), end);
        state.report(
                code,
                atLineEnd() ? new Span(script.file(), after.end(), after.end()) : script.span(found),
                message,
                label,
                help);
    }

    private void atRest(SyntaxCode code, String message, String label, String help) {
        int start = found.getStartIndex();
        state.report(code, script.trimmedSpan(start, script.lineEnd(start)), message, label, help);
    }
}
