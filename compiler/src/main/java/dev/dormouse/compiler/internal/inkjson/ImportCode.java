package dev.dormouse.compiler.internal.inkjson;

import dev.dormouse.compiler.internal.report.DiagnosticCode;

/** Why a JSON file cannot be imported. */
enum ImportCode implements DiagnosticCode {
    NOT_JSON("E0901", "export the story again from Inky or inklecate; ink source needs a name that ends in `.ink`"),
    NOT_A_STORY("E0902", "give the JSON that Inky or inklecate exports for a story, or the story's `.ink` source"),
    UNSUPPORTED_VERSION("E0903", "use the story's `.ink` source, or export it from Inky or inklecate with ink 1.2"),
    MISSING_TARGET("E0904", "export the story again, or use its `.ink` source"),
    UNTRANSLATABLE("E0905", "use the story's `.ink` source; if this file was edited, export it again"),
    NEEDS_SOURCE("E0906", "use the story's `.ink` source: exported JSON has lost Dormouse's additions");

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

    ImportException at(int offset, String message) {
        return at(offset, message, help);
    }

    /** For a case that the code's usual help would not mend. */
    ImportException at(int offset, String message, String ownHelp) {
        return new ImportException(this, offset, message, ownHelp);
    }
}
