package dev.dormouse.compiler.internal.load;

import dev.dormouse.compiler.internal.report.DiagnosticCode;

/** Problems with a story's files or their size. Each is explained in {@code docs/writers/diagnostics/files.md}. */
public enum FileCode implements DiagnosticCode {
    UNREADABLE_INCLUDE("E0001"),
    CIRCULAR_INCLUDE("E0002"),
    BAD_ENCODING("E0003"),
    NOT_TEXT("E0004"),
    TOO_LARGE("E0005"),
    TOO_DEEP("E0006"),
    INCLUDES_TOO_DEEP("E0007"),
    WRONG_CASE("W0001"),
    INCLUDE_IGNORED("W0002");

    private final String id;

    FileCode(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
