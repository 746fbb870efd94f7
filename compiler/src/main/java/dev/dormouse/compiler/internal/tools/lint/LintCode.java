package dev.dormouse.compiler.internal.tools.lint;

import dev.dormouse.compiler.internal.report.DiagnosticCode;

/** The problems of a story that compiles. */
enum LintCode implements DiagnosticCode {
    UNWAKEABLE_SLEEP("W0801"),
    UNREACHABLE_KNOT("W0802"),
    UNREAD_VARIABLE("W0803"),
    UNREAD_TEMP("W0804"),
    CHOICE_CANNOT_BE_LIVE("W0810"),
    CHOICE_IN_CONDITIONAL("W0811"),
    TIMED_CHOICE_NOT_LIVE("W0812"),
    STALE_CHOICE_TEXT("W0813"),
    STOP_OF_NOTHING("W0814"),
    PLAYERS_LOCAL("W0815"),
    UNHEARD_CHANNEL("W0840"),
    LISTEN_WITHOUT_READER("W0841");

    private final String id;

    LintCode(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
