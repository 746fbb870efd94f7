package dev.dormouse.compiler.internal.units;

import dev.dormouse.compiler.internal.report.DiagnosticCode;

/** Problems with ids and translations. Each is explained in {@code docs/writers/diagnostics/translation.md}. */
public enum TranslationCode implements DiagnosticCode {
    UNREADABLE_FILE("E0501"),
    BROKEN_ENTRY("E0502"),
    BAD_SYNTAX("E0503"),
    OTHER_LOGIC("E0504"),
    BAD_SELECTION("E0505"),
    REPEATED_ID("W0501"),
    GATHERED_TEXT("W0502"),
    MISSING("W0503"),
    OUT_OF_DATE("W0504"),
    GLUE_CHANGED("W0505"),
    MISSING_PLURAL("W0506");

    private final String id;

    TranslationCode(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
