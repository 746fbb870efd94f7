package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Help;
import dev.dormouse.compiler.internal.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The words for characters that look right, but are not the ones that ink reads. */
final class TypingErrors {
    private static final String KEEP_IT_OFF = "\nturn off automatic corrections in your editor";

    private TypingErrors() {}

    /** Reports the mistake if it is of this kind, and tells whether it was. */
    static boolean report(SyntaxError error) {
        BuildState state = error.state();
        StrippedSource source = state.source();
        int at = error.found().getStartIndex();
        int space = error.follows(InkLexer.PATH)
                ? source.text(error.previous()).indexOf(SyntaxWarnings.NON_BREAKING_SPACE)
                : -1;
        if (IdentifierChars.isLookalikeSpace(source.at(at))) {
            reportSpace(state, at);
        } else if (space >= 0) {
            // Ink reads it as a letter, so a keyword beside it has become part of a name.
            reportSpace(state, error.previous().getStartIndex() + space);
        } else if (startsCurlyString(error)) {
            state.report(
                    SyntaxCode.CURLY_QUOTE,
                    source.span(at, at + 1),
                    "logic needs straight quotes, and this one is curly",
                    "",
                    straighten(source, at, "write `\"` at both ends, and turn off smart quotes in your editor"));
        } else {
            return reportLetter(state, at) || reportSign(error);
        }
        return true;
    }

    /** An apostrophe in a heading or a name is a different error, which no quote would put right. */
    private static boolean startsCurlyString(SyntaxError error) {
        char before = error.source().at(Math.max(0, error.found().getStartIndex() - 1));
        return error.is(InkLexer.STRAY)
                && error.isInLogic()
                && IdentifierChars.isCurlyQuote(error.foundCharacter())
                && !(Lookalikes.isSingleQuote(error.foundCharacter()) && IdentifierChars.isInName(before));
    }

    /** Puts straight double quotes in place of the quote at an offset, and of the one that closes it. */
    static Help straighten(StrippedSource source, int open, String words) {
        int close = Lookalikes.closingQuote(source.text(), open);
        return close < 0
                ? Help.of(words)
                : Help.of(words, source.replace(open, open + 1, "\""), source.replace(close, close + 1, "\""));
    }

    private static void reportSpace(BuildState state, int offset) {
        char space = state.source().at(offset);
        Span span = state.source().span(offset, offset + 1);
        state.report(
                SyntaxCode.UNREADABLE_LOGIC,
                span,
                SyntaxWarnings.describe(space) + " cannot stand here",
                "",
                Character.isSpaceChar(space)
                        ? Help.of("replace it with an ordinary space", new Edit(span, " "))
                        : Help.of("remove it", Edit.delete(span)));
    }

    /** Reports a letter or an accent that has cut a name short, and tells whether there is one at the offset. */
    static boolean reportLetter(BuildState state, int at) {
        StrippedSource source = state.source();
        Lookalikes.Match name = Lookalikes.decomposedNameAt(source.text(), at);
        if (name != null) {
            state.report(
                    SyntaxCode.LETTER_IN_NAME,
                    source.span(name.start(), name.end()),
                    "a letter of this name is stored in several parts, which ink does not allow",
                    "it looks right, but the parts are separate characters",
                    Help.of("write `" + name.meant() + "`, with each letter as one character", source.replace(name)));
            return true;
        }
        boolean inName = at > 0 && IdentifierChars.isInName(source.at(at - 1));
        if (!inName || !Lookalikes.isForeignLetter(source.at(at))) {
            return false;
        }
        state.report(
                SyntaxCode.LETTER_IN_NAME,
                source.span(at, at + 1),
                String.format(Locale.ROOT, "ink does not allow this letter (U+%04X) in a name", (int) source.at(at)),
                "",
                "spell the name without it; text can have any letters");
        return true;
    }

    private static boolean reportSign(SyntaxError error) {
        StrippedSource source = error.source();
        int at = error.found().getStartIndex();
        Lookalikes.Match sign = Lookalikes.signAt(source.text(), at);
        if (sign == null || !(sign.isArrow() || (error.is(InkLexer.STRAY) && fitsHere(error, sign)))) {
            return false;
        }
        // A keyboard that types one full-width sign has typed the others too, and half a pair is no better.
        List<Edit> edits = new ArrayList<>(List.of(source.replace(sign)));
        boolean quoted = false;
        for (int i = sign.end(); sign.meant().equals("(") && source.at(i) != '\n'; i++) {
            quoted ^= source.at(i) == '"';
            Lookalikes.Match later = quoted ? null : Lookalikes.signAt(source.text(), i);
            if (later != null && "(,)".contains(later.meant())) {
                edits.add(source.replace(later));
            }
        }
        error.state()
                .report(
                        SyntaxCode.LOOKALIKE_SYMBOL,
                        source.span(at, sign.end()),
                        Lookalikes.describe(source.text(at, sign.end())) + " is not ink's `" + sign.meant() + "`",
                        "",
                        new Help("write `" + sign.meant() + "`" + KEEP_IT_OFF, edits));
        return true;
    }

    /** A dash in a heading, say, would be just as wrong as a hyphen. */
    private static boolean fitsHere(SyntaxError error, Lookalikes.Match sign) {
        return error.isInLogic()
                || "(,)=".contains(sign.meant())
                || (sign.meant().equals("-") && error.follows(InkLexer.ASSIGN));
    }
}
