package dev.dormouse.cli.tools.route;

import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.text.SafeText;
import java.util.List;

/** Why a route did not pass. */
final class RouteFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    final RouteCode code;

    /** In the route's file; 0 if it is about no one line. */
    final int line;

    /** What happened instead, as lines of text. */
    final transient List<String> details;

    RouteFailure(RouteCode code, int line, String message, List<String> details) {
        super(message, null, false, false);
        this.code = code;
        this.line = line;
        this.details = List.copyOf(details);
    }

    RouteFailure(RouteCode code, int line, String message) {
        this(code, line, message, List.of());
    }

    /** Whether the mistake is in how the route is written, whatever the story does. */
    boolean isInRoute() {
        return code == RouteCode.MALFORMED || code == RouteCode.CHECKS_NOTHING || code == RouteCode.BAD_EXPRESSION;
    }

    /** Whole lines that are safe for a terminal. */
    String text(String file) {
        StringBuilder text = new StringBuilder(
                Problem.error(code.id(), String.valueOf(getMessage())).text());
        text.append("  at ")
                .append(SafeText.of(line == 0 ? file : file + ":" + line))
                .append('\n');
        details.forEach(detail -> text.append("  ").append(SafeText.of(detail)).append('\n'));
        return text.toString();
    }
}
