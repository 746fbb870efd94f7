package dev.dormouse.compiler.internal.parse;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.misc.Interval;

/** A script as ANTLR's lexer reads it. */
final class StrippedSourceStream implements CharStream {
    /** A backslash or a choice's condition may swallow one line end, and its line then needs another. */
    private static final int ADDED_LINE_ENDS = 2;

    private final StrippedSource script;
    private final int size;
    private int index;

    StrippedSourceStream(StrippedSource script) {
        this.script = script;
        this.size = script.length() + ADDED_LINE_ENDS;
    }

    StrippedSource script() {
        return script;
    }

    @Override
    public int LA(int ahead) {
        int offset = index + (ahead > 0 ? ahead - 1 : ahead);
        return offset >= 0 && offset < size ? IdentifierChars.toAscii(script.at(offset)) : EOF;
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
        return script.text(interval.a, interval.b + 1);
    }

    @Override
    public String getSourceName() {
        return script.file().name();
    }
}
