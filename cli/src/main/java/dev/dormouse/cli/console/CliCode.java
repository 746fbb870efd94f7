package dev.dormouse.cli.console;

/** The command line's own problems. Each has a row in docs/writers/command-line.md. */
public enum CliCode {
    UNREADABLE_FILE("C0101"),
    UNWRITABLE_FILE("C0102"),
    BAD_INPUT("C0103"),
    NO_SUCH_CHOICE("C0104"),
    STALE_PICK("C0105"),
    NO_SUCH_NAME("C0106"),
    BAD_VALUE("C0107"),
    NOTHING_TO_UNDO("C0108"),
    NEVER_SETTLES("C0109"),
    CHANGED_BY_LOAD("C0110"),
    OUT_OF_MEMORY("C0111"),
    INTERNAL("C0112"),
    NEEDS_RESTART("C0113");

    private final String id;

    CliCode(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }

    public Problem error(String message) {
        return Problem.error(id, message);
    }

    public Problem warning(String message) {
        return Problem.warning(id, message);
    }
}
