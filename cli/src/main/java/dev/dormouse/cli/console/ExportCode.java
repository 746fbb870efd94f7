package dev.dormouse.cli.console;

/** Problems with a story's web page. Each has a row in docs/writers/web-page.md. */
public enum ExportCode {
    MEDIA_LEFT_OUT("C0901"),
    NO_RUNTIME("C0902"),
    NOT_AN_EXPORT("C0903");

    private final String id;

    ExportCode(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }

    public CommandFailure failure(String message) {
        return CommandFailure.badRequest(Problem.error(id, message));
    }

    public Problem warning(String message) {
        return Problem.warning(id, message);
    }
}
