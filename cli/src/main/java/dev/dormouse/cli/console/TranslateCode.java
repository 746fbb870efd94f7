package dev.dormouse.cli.console;

/** The command line's problems with translations. Each has a row in docs/writers/translation.md. */
public enum TranslateCode {
    NO_SUCH_LANGUAGE("C0301"),
    NEEDS_SOURCE("C0302"),
    WRONG_LANGUAGE("C0303"),
    WRONG_USE("C0304");

    private final String id;

    TranslateCode(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }

    public CommandFailure failure(String message) {
        return CommandFailure.badRequest(Problem.error(id, message));
    }
}
