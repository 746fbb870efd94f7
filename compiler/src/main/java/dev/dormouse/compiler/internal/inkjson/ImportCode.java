package dev.dormouse.compiler.internal.inkjson;

import dev.dormouse.compiler.internal.report.DiagnosticCode;

/** Why a JSON file cannot be imported. */
enum ImportCode implements DiagnosticCode {
    NOT_JSON("E0901", "export the story again, from Inky or with inklecate"),
    NOT_A_STORY("E0902", "give the JSON that Inky or inklecate exports for a story, or the story's source"),
    UNSUPPORTED_VERSION("E0903", "compile the story from its source instead"),
    MISSING_TARGET("E0904", "export the story again, or compile it from its source"),
    UNTRANSLATABLE("E0905", "compile the story from its source instead"),
    NEEDS_SOURCE("E0906", "compile the story from its .ink source: exported JSON has lost Dormouse's additions");

    private final String id;
    private final String help;

    ImportCode(String id, String help) {
        this.id = id;
        this.help = help;
    }

    @Override
    public String id() {
        return id;
    }

    String help() {
        return help;
    }

    ImportException at(int offset, String message) {
        return new ImportException(this, offset, message);
    }
}
