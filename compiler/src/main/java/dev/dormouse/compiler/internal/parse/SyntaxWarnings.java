package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.BracesContext;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Help;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.BinaryOperator;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Name;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.Weave;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/** Warnings for what is valid ink, but is seldom read as its writer meant it. */
final class SyntaxWarnings {
    static final char NON_BREAKING_SPACE = 0xA0;
    private static final Set<String> KEYWORDS = Set.of("VAR", "CONST", "LIST", "EXTERNAL", "INCLUDE");

    private SyntaxWarnings() {}

    /** Checks the first token of a line of text. */
    static void checkProse(BuildState state, Token first) {
        StrippedSource source = state.source();
        int start = first.getStartIndex();
        if (source.has("return", start) && source.wordEnd(start) == start + "return".length()) {
            String value =
                    source.text(source.wordEnd(start), source.lineEnd(start)).strip();
            state.report(
                    SyntaxCode.RETURN_AS_TEXT,
                    source.span(start, start + "return".length()),
                    "this `return` is text, and will be printed",
                    "",
                    Help.of(
                                    "to leave a function, write `~ return`\nif it is meant as text, put a backslash before it",
                                    source.insert(start, "~ "))
                            .fixingIf(value.isEmpty() || LexerLookahead.isExpression(value)));
        }
        checkLookalikeBullet(state, start);
        int end = spacesEnd(source, start);
        int keyword = keywordEnd(source, end);
        if (end > start && (keyword > end || startsWithSymbol(source, end))) {
            reportTextLine(state, start, end);
        } else if (keyword > start && source.at(keyword) == NON_BREAKING_SPACE) {
            reportTextLine(state, keyword, keyword + 1);
        }
    }

    /** Prose may well start with a dash or a bullet, so this looks for what only a branch or a choice would have next. */
    private static void checkLookalikeBullet(BuildState state, int start) {
        StrippedSource source = state.source();
        int next = source.skipSpaces(start + 1);
        boolean branch = Lookalikes.isDash(source.at(start)) && source.has("else:", next);
        if (branch || (source.at(start) == '•' && source.at(next) == '[')) {
            String meant = branch ? "-" : "*";
            state.report(
                    SyntaxCode.LOOKALIKE_BULLET,
                    source.span(start, start + 1),
                    Lookalikes.describe(source.text(start, start + 1)) + " is not ink's `" + meant
                            + "`, so this line will be printed",
                    "this starts no " + (branch ? "branch" : "choice"),
                    "write `" + meant + "`\nif it is meant as text, put a backslash before it",
                    source.replace(start, start + 1, meant));
        }
    }

    /** Checks the start of a choice's text, where a further bullet, a label or a condition may have been meant. */
    static void checkChoiceText(BuildState state, Token first) {
        StrippedSource source = state.source();
        int start = first.getStartIndex();
        int end = spacesEnd(source, start);
        if (IdentifierChars.isLookalikeSpace(source.at(start)) && "*+({".indexOf(source.at(end)) >= 0) {
            reportLookalikeSpace(state, start, end, "what follows it part of the choice's text");
        }
    }

    private static int spacesEnd(StrippedSource source, int start) {
        int end = start;
        while (IdentifierChars.isLookalikeSpace(source.at(end)) || IdentifierChars.isSpace(source.at(end))) {
            end++;
        }
        return end;
    }

    private static void reportTextLine(BuildState state, int start, int end) {
        reportLookalikeSpace(state, start, end, "this whole line text");
    }

    private static void reportLookalikeSpace(BuildState state, int start, int end, String result) {
        state.report(
                SyntaxCode.LOOKALIKE_SPACE,
                state.source().span(start, end),
                describe(state.source().at(start)) + " makes " + result,
                "ink does not read this as a space",
                "replace it with ordinary spaces or tabs",
                state.source().replace(start, end, " ".repeat(end - start)));
    }

    /** The end of the keyword at an offset, or that offset if there is none. */
    private static int keywordEnd(StrippedSource source, int start) {
        int end = start;
        while (source.at(end) >= 'A' && source.at(end) <= 'Z') {
            end++;
        }
        return end - start > 1 && KEYWORDS.contains(source.text(start, end)) ? end : start;
    }

    private static boolean startsWithSymbol(StrippedSource source, int start) {
        return "*+-~=".indexOf(source.at(start)) >= 0 && !source.has("->", start);
    }

    static void checkName(BuildState state, Name name) {
        if (name.text().indexOf(NON_BREAKING_SPACE) >= 0) {
            state.report(
                    SyntaxCode.LOOKALIKE_SPACE,
                    name.span(),
                    describe(NON_BREAKING_SPACE) + " is part of this name",
                    "ink reads it as a letter",
                    "replace it with an ordinary space",
                    new Edit(name.span(), name.text().replace(NON_BREAKING_SPACE, ' ')));
        }
    }

    static String describe(char lookalike) {
        String what = lookalike == NON_BREAKING_SPACE ? "a non-breaking space" : "an unusual space";
        return String.format(Locale.ROOT, "%s (U+%04X)", what, (int) lookalike);
    }

    static void checkBranch(BuildState state, Weave body, boolean inBlock) {
        checkElse(state, body.opening(), inBlock);
        for (WeavePoint point : body.points()) {
            checkElse(state, point.body(), inBlock);
        }
    }

    private static void checkElse(BuildState state, List<Statement> statements, boolean inBlock) {
        for (Statement statement : statements) {
            if (statement instanceof Statement.Text text && text.text().startsWith("else:")) {
                state.report(
                        SyntaxCode.ELSE_AS_TEXT,
                        text.span(),
                        "this `else:` is text, and will be printed",
                        "",
                        inBlock
                                ? Help.of(
                                        "to start the other branch, write `- else:`",
                                        Edit.insertBefore(text.span(), "- "))
                                : Help.of("on one line, a `|` alone starts the other branch: `{rich: yes|no}`"));
            }
        }
    }

    /** If a conditional with a bar has a typo in its condition, ink reads it as a sequence and prints the condition. */
    static void checkSequence(BuildState state, BracesContext braces) {
        Token first = braces.alternatives().start;
        if (first.getType() != InkLexer.TEXT
                || !state.source().text(braces.start).strip().equals("{")) {
            return;
        }
        String text = state.source().text(first);
        int colon = text.indexOf(':');
        String test = colon < 1 || text.charAt(colon - 1) == '\\' ? "" : text.substring(0, colon);
        Help repair =
                ConditionTypos.repair(state.source(), first.getStartIndex(), first.getStartIndex() + test.length());
        if (test.contains("=") || !repair.fix().isEmpty()) {
            state.report(
                    SyntaxCode.TEST_AS_SEQUENCE,
                    state.source().span(first.getStartIndex(), first.getStartIndex() + test.length()),
                    "ink cannot read this as a condition, so it is printed as part of a sequence",
                    "",
                    repair.orElse("write a condition such as `gold >= 5`, or write `\\:` if the colon is text"));
        }
    }

    /** Checks {@code a outer b inner c}, where ink evaluates the inner operator first. */
    static void checkTighter(BuildState state, Span span, BinaryOperator outer, Expression.Binary right) {
        boolean tiedElsewhere = outer == BinaryOperator.MULTIPLY || outer == BinaryOperator.DIVIDE;
        if (tiedElsewhere) {
            reportPrecedence(state, span, right, "left to right");
        }
    }

    /** Checks {@code a inner b outer c}, which ink evaluates from the left. */
    static void checkTied(BuildState state, Span span, Expression.Binary left, BinaryOperator outer) {
        if (left.operator() == BinaryOperator.OR && outer == BinaryOperator.AND) {
            reportPrecedence(state, span, left, "`and` before `or`");
        }
    }

    private static void reportPrecedence(BuildState state, Span span, Expression.Binary first, String usualOrder) {
        Span part = first.span();
        // A long chain would be copied once for each of its operators.
        String written = part.end() - part.start() > 60 ? "this part" : "`" + part.text() + "`";
        state.report(
                SyntaxCode.SURPRISING_PRECEDENCE,
                span,
                "ink works out " + written + " first",
                "the usual order is " + usualOrder,
                "add parentheses to say which is meant");
    }
}
