package dev.dormouse.compiler;

/**
 * An error, a warning or a note about a position in a story. Immutable, so any thread may use it.
 *
 * @param code a stable name for this kind of problem, such as {@code E0204}
 * @param severity whether it stops the story from compiling
 * @param message what is wrong, in one line
 * @param file the file's name, relative to the main file's folder
 * @param line the line, counted from 1
 * @param column the column, counted in code points from 1
 * @param excerpt the source around the position
 * @param label a few words on the underlined source, or empty
 * @param help the likely fix, or empty; each of its lines is a separate suggestion
 */
public record Diagnostic(
        String code,
        Severity severity,
        String message,
        String file,
        int line,
        int column,
        Excerpt excerpt,
        String label,
        String help) {

    /** How much a diagnostic matters. */
    public enum Severity {
        /** The story does not compile. */
        ERROR,
        /** The story compiles, but may not do what was meant. */
        WARNING,
        /** The writer's own {@code TODO} note. */
        TODO
    }

    /**
     * One line of source, cut in three. What is left out of a very long line is replaced by {@code ...}.
     *
     * @param before the text before the position
     * @param marked the text that the diagnostic is about; empty where something is missing
     * @param after the rest of the line
     */
    public record Excerpt(String before, String marked, String after) {}

    /**
     * Lays the diagnostic out for a terminal, with the source underlined.
     *
     * @return several lines, each ended by a line feed, with no other control characters
     */
    public String render() {
        return DiagnosticRenderer.render(this);
    }
}
