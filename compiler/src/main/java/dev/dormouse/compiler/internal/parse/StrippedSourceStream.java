package dev.dormouse.compiler.internal.parse;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.misc.Interval;

/** A {@link StrippedSource} as ANTLR's lexer reads it. */
final class StrippedSourceStream implements CharStream {
    /** A backslash or a choice's condition may swallow one line end, and its line then needs another. */
    private static final int ADDED_LINE_ENDS = 2;

    private final StrippedSource source;
    private final int size;
    private int index;

    StrippedSourceStream(StrippedSource source) {
        this.source = source;
        this.size = source.length() + ADDED_LINE_ENDS;
    }

    StrippedSource source() {
        return source;
    }

    @Override
    public int LA(int ahead) {
        int offset = index + (ahead > 0 ? ahead - 1 : ahead);
        return offset >= 0 && offset < size ? IdentifierChars.toAscii(source.at(offset)) : EOF;
    }

    @Override
    public void consume() {
        index++;
    }

    @Override
    public int index() {
        return index;
    }

    @Override
    public void seek(int offset) {
        index = Math.min(offset, size);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int mark() {
        return 0;
    }

    @Override
    public void release(int marker) {}

    @Override
    public String getText(Interval interval) {
        return source.text(interval.a, interval.b + 1);
    }

    @Override
    public String getSourceName() {
        return source.file().name();
    }
}
