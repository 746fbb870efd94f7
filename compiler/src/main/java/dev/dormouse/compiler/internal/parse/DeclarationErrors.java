package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.parse.InkParser.DeclarationContext;
import dev.dormouse.compiler.internal.parse.InkParser.HeadingContext;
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
        String help;
        if (error.foundCharacter() != '=') {
            help = "a name is one word of letters, digits and `_`, as in " + example
                    + "\ntext and tags start on the next line";
        } else if (knot) {
            help = "end it with two or more `=`, or with none";
        } else {
            help = "a stitch has no `=` at its end, and a knot starts with two or more";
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
                    "write `EXTERNAL " + error.previousText() + "()`");
        } else if (opener.getType() == InkLexer.OPEN_PAREN && (error.atLineEnd() || error.is(InkLexer.END_KNOT))) {
            error.atOpener(
                    SyntaxCode.UNCLOSED_PARENTHESIS,
                    opener,
                    "this `(` is never closed",
                    "add a `)` after the last parameter");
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
            help = "to declare a list, start the line with `LIST`\na decimal number has a point, as in `1.5`";
        } else {
            LogicErrors.afterValue(error, "the end of the line");
            return;
        }
        error.atFound(SyntaxCode.BAD_DECLARATION, message, help);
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
