package dev.dormouse.compiler.internal.codegen;

import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.runtime.internal.program.CodeWriter;

/** Feeds the source map. It counts each column from the one before, so that a very long line is not quadratic. */
final class PositionCursor {
    private final CodeWriter code;
    private SourceFile file;
    private int offset;
    private int line;
    private int column;

    PositionCursor(CodeWriter code, Span start) {
        this.code = code;
        this.file = start.file();
        this.offset = start.start();
        this.line = start.line();
        this.column = start.column();
        code.position(file.name(), line, column);
    }

    void moveTo(Span span) {
        int to = span.start();
        if (span.file() == file && to == offset) {
            return;
        }
        if (span.file() != file || to < file.lineStart(line) || to > file.lineEnd(line)) {
            boolean next = span.file() == file && to > file.lineEnd(line) && to <= file.lineEnd(line + 1);
            file = span.file();
            line = next ? line + 1 : span.line();
            offset = file.lineStart(line);
            column = 1;
        }
        column += to >= offset
                ? file.text().codePointCount(offset, to)
                : -file.text().codePointCount(to, offset);
        offset = to;
        code.position(file.name(), line, column);
    }
}
