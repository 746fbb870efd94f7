package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Help;
import dev.dormouse.compiler.internal.source.Span;

/** The words for braces where a value or a divert's target belongs, as in {@code ~ size = {count}}. */
final class BracesInLogic {
    private BracesInLogic() {}

    /** Reports the mistake if it is of this kind, and tells whether it was. */
    static boolean report(SyntaxError error) {
        StrippedSource source = error.source();
        int open = error.found().getStartIndex();
        int close = source.at(open) == '{' ? error.lookahead().closeOf(open) : BracePairs.UNCLOSED;
        if (close == BracePairs.UNCLOSED || close > source.lineEnd(open)) {
            return false;
        }
        Span braces = source.span(open, close + 1);
        String inside = source.text(open + 1, close).strip();
        boolean isTarget = error.follows(InkLexer.ARROW) || error.follows(InkLexer.THREAD);
        Help help;
        if (isTarget && !isName(inside)) {
            help = Help.of("put each arrow inside the braces, as in `{rich: -> inn|-> barn}`");
        } else if (!LexerLookahead.isExpression(inside)) {
            help = Help.of(
                            "for the text that they give, put them in quotes",
                            new Edit(braces, '"' + braces.text() + '"'))
                    .fixingIf(!inside.isEmpty());
        } else if (isOperand(inside) || standsAlone(source, open, close)) {
            help = Help.of("drop the braces: write `" + inside + "`", new Edit(braces, inside));
        } else {
            help = Help.of("use parentheses: write `(" + inside + ")`", new Edit(braces, "(" + inside + ")"));
        }
        error.state()
                .report(
                        SyntaxCode.MISSING_VALUE,
                        braces,
                        "braces cannot stand " + (isTarget ? "after an arrow" : "in logic"),
                        "braces are for printing a value in text",
                        help);
        return true;
    }

    private static boolean isName(String text) {
        return !text.isEmpty() && Lookalikes.wordEnd(text, 0) == text.length();
    }

    /** Whether it has no operator outside parentheses and quotes, so that none around it can bind more tightly. */
    private static boolean isOperand(String expression) {
        int depth = 0;
        boolean quoted = false;
        for (int i = 0; i < expression.length(); i++) {
            char c = expression.charAt(i);
            quoted ^= c == '"';
            if (!quoted && (c == '(' || c == ')')) {
                depth += c == '(' ? 1 : -1;
            } else if (!quoted && depth == 0 && c != '"' && c != '.' && !IdentifierChars.isInName(c)) {
                return false;
            }
        }
        return true;
    }

    private static boolean standsAlone(StrippedSource source, int open, int close) {
        String before =
                source.text(Math.max(0, open - "return ".length()), open).stripTrailing();
        boolean afterComparison =
                before.endsWith("==") || before.endsWith("!=") || before.endsWith("<=") || before.endsWith(">=");
        boolean starts =
                ("=(,{~".indexOf(source.beforeSpaces(open)) >= 0 && !afterComparison) || before.endsWith("return");
        return starts && "\n),:}".indexOf(source.at(source.skipSpaces(close + 1))) >= 0;
    }
}
