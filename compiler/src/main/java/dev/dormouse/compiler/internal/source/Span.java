package dev.dormouse.compiler.internal.source;

/** The characters of a file from {@code start} up to, but not including, {@code end}. */
public record Span(SourceFile file, int start, int end) {
    /** The line on which it starts, counted from 1. */
    public int line() {
        return file.lineAt(start);
    }

    /** The column at which it starts, counted in code points from 1. */
    public int column() {
        return file.columnAt(start);
    }

    /** From the start of this span to the end of a later one in the same file. */
    public Span through(Span last) {
        return new Span(file, start, last.end);
    }

    /** Whether a position is in it, or just after its last character. */
    public boolean touches(String fileName, int offset) {
        return start <= offset && offset <= end && file.name().equals(fileName);
    }

    /** The source as written, comments included. */
    public String text() {
        return file.text().substring(start, end);
    }

    /** The position as messages name it: {@code town.ink:12}. */
    @Override
    public String toString() {
        return file.name() + ":" + line();
    }
}
