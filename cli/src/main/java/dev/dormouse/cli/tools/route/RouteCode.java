package dev.dormouse.cli.tools.route;

/** The problems of routes. Each has a row in docs/writers/routes.md. */
public enum RouteCode {
    NO_ROUTES("C0811"),
    MALFORMED("C0812"),
    CHECKS_NOTHING("C0813"),
    BAD_EXPRESSION("C0814"),
    CHECK_FAILED("C0815"),
    CANNOT_PICK("C0816"),
    STORY_FAILED("C0817");

    private final String id;

    RouteCode(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }
}
