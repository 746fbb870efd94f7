package dev.dormouse.compiler.internal.source;

import java.util.Arrays;

/** The decoded text of one file, in which every line end is a line feed. */
public final class SourceFile {
    private final String name;
    private final String text;
    private final int[] lineStarts;

    /** The name is relative to the main file's folder, with forward slashes. */
    public SourceFile(String name, String text) {
        this.name = name;
        this.text = text;
        this.lineStarts = findLineStarts(text);
    }

    private static int[] findLineStarts(String text) {
        int[] starts = new int[64];
        int count = 1;
        for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
            if (count == starts.length) {
                starts = Arrays.copyOf(starts, count * 2);
            }
            starts[count++] = end + 1;
        }
        return Arrays.copyOf(starts, count);
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    /** The line that holds an offset, counted from 1. */
    public int lineAt(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** The column of an offset, in code points from 1. It may take time in proportion to the line's length. */
    public int columnAt(int offset) {
        return text.codePointCount(lineStart(lineAt(offset)), offset) + 1;
    }

    public int lineStart(int line) {
        return lineStarts[line - 1];
    }

    /** The offset of a line's line feed, or of the end of the file. */
    public int lineEnd(int line) {
        return line < lineStarts.length ? lineStarts[line] - 1 : text.length();
    }
}
