package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.DeclarationContext;
import dev.dormouse.compiler.internal.parse.InkParser.HeadingContext;
import dev.dormouse.compiler.internal.report.Edit;
import dev.dormouse.compiler.internal.report.Help;
import dev.dormouse.compiler.internal.source.Span;
import org.antlr.v4.runtime.Token;

/** The messages for errors in headings, parameters and declarations. */
final class DeclarationErrors {
    private DeclarationErrors() {}

    static void inHeading(SyntaxError error) {
        boolean knot = error.rule().start.getType() == InkLexer.KNOT;
        String example = knot ? "`=== the_harbour ===`" : "`= the_quay`";
        if (((HeadingContext) error.rule()).NAME() == null) {
            error.atFound(
                    SyntaxCode.BAD_HEADING,
                    "this heading needs a name",
                    "write one such as " + example + "\nto print the equals signs, put a backslash before them");
            return;
        }
        StrippedSource source = error.source();
        int start = error.found().getStartIndex();
        Span rest = source.trimmedSpan(start, source.lineEnd(start));
        boolean onlySigns = rest.text().replace("=", "").isBlank();
        Help help;
        if (error.foundCharacter() != '=') {
            help = Help.of("a name is one word of letters, digits and `_`, as in " + example
                    + "\ntext and tags start on the next line");
        } else if (knot) {
            help = Help.of(
                            "end it with two or more `=`, or with none",
                            new Edit(rest, error.follows(InkLexer.END_KNOT) ? "" : "==="))
                    .fixingIf(onlySigns);
        } else {
            Span signs = new Span(rest.file(), source.span(error.previous()).end(), rest.end());
            help = Help.of("a stitch has no `=` at its end, and a knot starts with two or more", Edit.delete(signs))
                    .fixingIf(onlySigns);
        }
        error.atRestOfLine(
                SyntaxCode.BAD_HEADING,
                "a heading holds only a name and its parameters",
                "this cannot be part of it",
                help);
    }

    static void inParameters(SyntaxError error) {
        Token opener = error.rule().start;
        if (opener == error.found()) {
            error.atFound(
                    SyntaxCode.BAD_DECLARATION,
                    "an `EXTERNAL` needs parentheses, even with no parameters",
                    Help.of("write `EXTERNAL " + error.previousText() + "()`", error.append("()"))
                            .fixingIf(error.atLineEnd()));
        } else if (opener.getType() == InkLexer.OPEN_PAREN && (error.atLineEnd() || error.is(InkLexer.END_KNOT))) {
            error.atOpener(
                    SyntaxCode.UNCLOSED_PARENTHESIS,
                    opener,
                    "this `(` is never closed",
                    Help.of("add a `)` after the last parameter", error.append(")")));
        } else {
            error.atFound(
                    SyntaxCode.BAD_HEADING,
                    "this cannot be a parameter",
                    "parameters are names between commas, as in `(who, ref count, -> next)`");
        }
    }

    static void inDeclaration(SyntaxError error, DeclarationContext declaration) {
        Token keyword = declaration.start;
        String help = "write it like `" + example(keyword) + "`";
        String message;
        if (error.previous() == keyword) {
            message = "`" + error.previousText() + "` needs a name after it";
            help += "\nif this line is text, start it with a backslash";
        } else if (keyword.getType() == InkLexer.EXTERNAL) {
            message = "an `EXTERNAL` line ends with its parameters";
        } else if (declaration.ASSIGN() == null) {
            message = "`" + error.previousText() + "` needs an `=` and a value after it";
        } else if (keyword.getType() == InkLexer.LIST) {
            message = "a list is made of one-word names between commas, which may be given whole numbers";
        } else if (error.is(InkLexer.COMMA)) {
            message = "`" + error.state().text(declaration.PATH()) + "` can have only one value";
            error.atFound(SyntaxCode.BAD_DECLARATION, message, adviceForComma(error, keyword));
            return;
        } else {
            LogicErrors.afterValue(error, "the end of the line");
            return;
        }
        error.atFound(SyntaxCode.BAD_DECLARATION, message, help);
    }

    private static Help adviceForComma(SyntaxError error, Token keyword) {
        StrippedSource source = error.source();
        int comma = error.found().getStartIndex();
        if (error.follows(InkLexer.PATH)) {
            return Help.of("to declare a list, start the line with `LIST`", new Edit(source.span(keyword), "LIST"));
        }
        // With three digits after it, the comma may as well separate thousands.
        int digits = source.wordEnd(comma + 1) - comma - 1;
        if (error.follows(InkLexer.INT) && IdentifierChars.isDigit(source.at(comma + 1))) {
            return Help.of(
                            "a decimal number has a point, as in `1.5`, and a large one has no commas",
                            source.replace(comma, comma + 1, "."))
                    .fixingIf(digits != 3 && source.at(source.skipSpaces(comma + 1 + digits)) == '\n');
        }
        return Help.of(
                "give each value a `VAR` of its own; a `LIST` holds only names, as in `LIST moods = calm, cross`");
    }

    private static String example(Token keyword) {
        return switch (keyword.getType()) {
            case InkLexer.VAR -> "VAR gold = 0";
            case InkLexer.CONST -> "CONST LIMIT = 10";
            case InkLexer.LIST -> "LIST moods = calm, (cross), furious = 5";
            default -> "EXTERNAL play_sound(name)";
        };
    }
}
