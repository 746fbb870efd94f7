package dev.dormouse.compiler.internal.tools.lint;

import dev.dormouse.compiler.internal.report.DiagnosticCode;

/** The problems of a story that compiles. */
enum LintCode implements DiagnosticCode {
    UNWAKEABLE_SLEEP("W0801"),
    UNREACHABLE_KNOT("W0802"),
    UNREAD_VARIABLE("W0803"),
    UNREAD_TEMP("W0804");

    private final String id;

    LintCode(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
