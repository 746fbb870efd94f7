package dev.dormouse.cli.console;

import dev.dormouse.cli.text.JsonObject;
import dev.dormouse.cli.text.SafeText;
import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Location;
import java.util.ArrayList;
import java.util.List;

/** An error or a warning from the compiler, a running story or the command line, as both text and a JSON event. */
public final class Problem {
    private final boolean error;
    private final String code;
    private final JsonObject event;
    private final StringBuilder text = new StringBuilder();

    private Problem(boolean error, String code, String message) {
        this.error = error;
        this.code = code;
        this.event = JsonObject.event(severity()).with("code", code).with("message", message);
    }

    /** An error with no source location. */
    public static Problem error(String code, String message) {
        return withHeading(true, code, message);
    }

    /** A warning with no source location. */
    public static Problem warning(String code, String message) {
        return withHeading(false, code, message);
    }

    /** A {@code TODO} counts as a warning. */
    public static Problem of(Diagnostic diagnostic) {
        boolean error = diagnostic.severity() == Diagnostic.Severity.ERROR;
        Problem problem = new Problem(error, diagnostic.code(), diagnostic.message());
        problem.setLocation(diagnostic.file(), diagnostic.line(), diagnostic.column());
        if (!diagnostic.help().isEmpty()) {
            problem.event.with("help", diagnostic.help());
        }
        problem.text.append(diagnostic.render());
        return problem;
    }

    public static Problem error(Fault fault) {
        return withTrace(true, fault);
    }

    public static Problem warning(Fault fault) {
        return withTrace(false, fault);
    }

    private static Problem withHeading(boolean error, String code, String message) {
        Problem problem = new Problem(error, code, message);
        problem.addLine(problem.severity() + "[" + code + "]: " + message);
        return problem;
    }

    private static Problem withTrace(boolean error, Fault fault) {
        Problem problem = withHeading(error, fault.code(), fault.message());
        List<JsonObject> trace = new ArrayList<>();
        for (Location location : fault.trace()) {
            if (trace.isEmpty()) {
                problem.setLocation(location.file(), location.line(), location.column());
            }
            trace.add(new JsonObject().at(location));
            problem.addLine("  at " + location);
        }
        if (!fault.flow().isEmpty()) {
            problem.addLine("  in the flow " + fault.flow());
        }
        problem.event.with("flow", fault.flow()).with("trace", trace);
        return problem;
    }

    /** Adds a source location to a problem that has none. */
    public Problem at(Location location) {
        setLocation(location.file(), location.line(), location.column());
        addLine("  at " + location);
        return this;
    }

    private void setLocation(String file, int line, int column) {
        event.with("file", file).with("line", line).with("column", column);
    }

    private void addLine(String line) {
        text.append(SafeText.of(line)).append('\n');
    }

    private String severity() {
        return error ? "error" : "warning";
    }

    /** Adds a key to the event, and nothing to the text. */
    public Problem with(String key, Object value) {
        event.with(key, value);
        return this;
    }

    public String code() {
        return code;
    }

    public boolean isError() {
        return error;
    }

    /** The {@code error} or {@code warning} event, with its line end. */
    public String json() {
        return event.line();
    }

    /** Whole lines that are safe for a terminal. */
    public String text() {
        return text.toString();
    }
}
