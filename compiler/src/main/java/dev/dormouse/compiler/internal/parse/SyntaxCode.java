package dev.dormouse.compiler.internal.parse;

import dev.dormouse.compiler.internal.report.DiagnosticCode;

/** Mistakes in the way a story is written. Each has an example in {@code docs/writers/diagnostics/syntax.md}. */
enum SyntaxCode implements DiagnosticCode {
    UNCLOSED_BRACE("E0101"),
    STRAY_SYMBOL("E0102"),
    MISSING_VALUE("E0103"),
    UNREADABLE_LOGIC("E0104"),
    UNCLOSED_PARENTHESIS("E0105"),
    BAD_STRING("E0106"),
    CURLY_QUOTE("E0107"),
    BAD_BRACKETS("E0108"),
    BAD_DIVERT("E0109"),
    BAD_HEADING("E0110"),
    EMPTY_SECTION("E0111"),
    BAD_DECLARATION("E0112"),
    BAD_INITIAL_VALUE("E0113"),
    UNUSED_VALUE("E0114"),
    TILDE_IN_TEXT("E0115"),
    CHANGE_IN_EXPRESSION("E0116"),
    NUMBER_TOO_LARGE("E0117"),
    BAD_BRANCHES("E0118"),
    BAD_SEQUENCE("E0119"),
    RETURN_OUTSIDE_KNOT("E0120"),
    LOOKALIKE_SYMBOL("E0301"),
    LETTER_IN_NAME("E0302"),
    EMPTY_CHOICE("W0101"),
    BLANK_CHOICE("W0102"),
    RETURN_AS_TEXT("W0103"),
    ELSE_AS_TEXT("W0104"),
    LOOKALIKE_SPACE("W0105"),
    UNCLOSED_COMMENT("W0106"),
    TEST_AS_SEQUENCE("W0107"),
    SURPRISING_PRECEDENCE("W0108"),
    EARLY_END("W0109"),
    LOOKALIKE_BULLET("W0302"),
    TODO("T0101");

    private final String id;

    SyntaxCode(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
