package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.DeclarationContext;
import dev.dormouse.compiler.internal.parse.InkParser.LineContext;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Help;
import dev.dormouse.compiler.internal.source.Span;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/**
 * A position where the parser stopped, which {@link #report} explains in a writer's terms.
 *
 * @param rule the innermost rule that was being parsed
 * @param previous the last token that fitted
 * @param found the token that did not
 */
record SyntaxError(BuildState state, LexerLookahead lookahead, ParserRuleContext rule, Token previous, Token found) {
    void report() {
        if (found.getType() == InkLexer.TOO_DEEP) {
            state.reportTooDeep(firstCharacterOf(found));
        } else if (!TypingErrors.report(this)) {
            reportByRule();
        }
    }

    private void reportByRule() {
        switch (rule.getRuleIndex()) {
            case InkParser.RULE_heading -> DeclarationErrors.inHeading(this);
            case InkParser.RULE_parameters, InkParser.RULE_parameter -> DeclarationErrors.inParameters(this);
            case InkParser.RULE_declaration -> DeclarationErrors.inDeclaration(this, (DeclarationContext) rule);
            case InkParser.RULE_item -> DeclarationErrors.inDeclaration(this, (DeclarationContext) rule.getParent());
            case InkParser.RULE_block -> TextErrors.unclosedBlock(this);
            case InkParser.RULE_alternatives -> TextErrors.inBraces(this, rule.getParent().start);
            case InkParser.RULE_choice -> TextErrors.inBrackets(this);
            case InkParser.RULE_string -> TextErrors.inString(this);
            case InkParser.RULE_target -> TextErrors.missingTarget(this);
            case InkParser.RULE_braces, InkParser.RULE_condition -> LogicErrors.inBraces(this);
            case InkParser.RULE_branch -> LogicErrors.afterValue(this, "a `:`");
            case InkParser.RULE_arguments -> LogicErrors.inParentheses(this);
            case InkParser.RULE_line -> atEndOf((LineContext) rule);
            default -> LogicErrors.missingValue(this);
        }
    }

    private void atEndOf(LineContext line) {
        if (line.declaration() != null) {
            DeclarationErrors.inDeclaration(this, line.declaration());
        } else if (line.logic() == null) {
            TextErrors.inText(this);
        } else if (follows(InkLexer.RETURN)) {
            LogicErrors.missingValue(this);
        } else {
            LogicErrors.afterValue(this, "the end of the line");
        }
    }

    StrippedSource source() {
        return state.source();
    }

    boolean is(int type) {
        return found.getType() == type;
    }

    boolean follows(int type) {
        return previous.getType() == type;
    }

    /** Whether an expression may stand here, as it may not in a heading or in a list of names. */
    boolean isInLogic() {
        return switch (rule.getRuleIndex()) {
            case InkParser.RULE_heading, InkParser.RULE_parameters, InkParser.RULE_parameter, InkParser.RULE_item ->
                false;
            case InkParser.RULE_declaration -> false;
            case InkParser.RULE_line ->
                rule.start.getType() != InkLexer.LIST && rule.start.getType() != InkLexer.EXTERNAL;
            default -> true;
        };
    }

    /** Adds what is missing after the last token that fitted. */
    Edit append(String missing) {
        return Edit.insertAfter(source().span(previous), missing);
    }

    boolean atLineEnd() {
        return is(InkLexer.LINE_END) || is(Token.EOF);
    }

    char foundCharacter() {
        return source().at(found.getStartIndex());
    }

    String previousText() {
        return source().text(previous).strip();
    }

    /** The usual cause of a line that is cut short by accident is the {@code //} in a web address. */
    String commentHint() {
        String fileText = source().file().text();
        int end = source().span(previous).end();
        return fileText.startsWith("://", end - 1) ? "\n`//` starts a comment anywhere; to keep it, write `/\\/`" : "";
    }

    Span firstCharacterOf(Token token) {
        return source().span(token.getStartIndex(), token.getStartIndex() + 1);
    }

    /** Points at the token that does not fit, or just past the line if the line ended too soon. */
    void atFound(SyntaxCode code, String message, String help, Edit... fix) {
        atFound(code, message, Help.of(help, fix));
    }

    void atFound(SyntaxCode code, String message, Help help) {
        int end = source().span(previous).end();
        state.report(code, atLineEnd() ? new Span(source().file(), end, end) : source().span(found), message, "", help);
    }

    void atRestOfLine(SyntaxCode code, String message, String label, Help help) {
        int start = found.getStartIndex();
        state.report(code, source().trimmedSpan(start, source().lineEnd(start)), message, label, help);
    }

    /** Points at the brace, bracket, parenthesis or quote that is never closed. */
    void atOpener(SyntaxCode code, Token opener, String message, Help help) {
        String hint = commentHint();
        state.report(code, firstCharacterOf(opener), message, "", hint.isEmpty() ? help : Help.of(help.text() + hint));
    }
}
