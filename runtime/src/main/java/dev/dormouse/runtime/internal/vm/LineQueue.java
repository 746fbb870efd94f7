package dev.dormouse.runtime.internal.vm;

import org.jspecify.annotations.Nullable;

/**
 * Tracks where the lines in the buffer end, and hands them out in order.
 *
 * <p>A line that has ended is only <em>pending</em>, since glue may still remove its line end. The next words, or a
 * tag, <em>seal</em> it, and then it can be taken.
 */
final class LineQueue {
    private static final int NONE = -1;

    private final FragmentBuffer buffer;
    private final LineAssembler assembler;

    // Indices into the buffer.
    private int taken;
    private int sealed;
    private int pendingEnd = NONE;

    /** Where a {@code -> DONE} led to a fallback choice. It is forgotten when that line is sealed. */
    private int doneAt = NONE;

    LineQueue(FragmentBuffer buffer, Executable program) {
        this.buffer = buffer;
        assembler = new LineAssembler(buffer, program);
    }

    void clear() {
        taken = 0;
        sealed = 0;
        pendingEnd = NONE;
        doneAt = NONE;
    }

    /** The index after the last sealed line. Nothing before it may change. */
    int sealedEnd() {
        return sealed;
    }

    /** Call this just before a line end is added to the buffer. */
    void endLine() {
        if (pendingEnd == NONE) {
            pendingEnd = buffer.size;
        }
    }

    boolean hasPendingLine() {
        return pendingEnd != NONE;
    }

    boolean hasSealedLine() {
        return sealed > taken;
    }

    void noteDone() {
        doneAt = buffer.size;
    }

    /** As in ink, running out of content is no fault on the same line as a {@code -> DONE}. */
    boolean isLineOfDone() {
        return doneAt != NONE;
    }

    void trimFrom(int from) {
        buffer.trimFrom(from);
        doneAt = Math.min(doneAt, from);
        if (pendingEnd >= from) {
            pendingEnd = NONE;
        }
    }

    /** Seals every line that has ended. All but the first of them are blank. */
    void sealPending() {
        if (pendingEnd != NONE) {
            for (int end = pendingEnd; end < buffer.size; end = endOfLine(end + 1, buffer.size)) {
                sealed = end + 1;
            }
            pendingEnd = NONE;
            doneAt = doneAt < sealed ? NONE : doneAt;
        }
    }

    void sealAll() {
        sealed = buffer.size;
        pendingEnd = NONE;
        doneAt = NONE;
    }

    void dropAfterFirstLine() {
        buffer.size = endOfLine(taken, buffer.size) + 1;
    }

    /** As in ink, blanks after a turn's last line are dropped, except up to the end of a line with an empty tag. */
    void dropTrailingBlanks() {
        if (pendingEnd != NONE) {
            buffer.size = Math.min(buffer.size, endOfLine(lastTagOrPendingEnd(), buffer.size) + 1);
        }
    }

    /** Only an empty tag can follow a pending line: any other would have sealed it. */
    boolean hasEmptyTagAfterPendingLine() {
        return pendingEnd != NONE && lastTagOrPendingEnd() > pendingEnd;
    }

    private int lastTagOrPendingEnd() {
        int last = buffer.size - 1;
        while (last > pendingEnd && buffer.kind(last) != FragmentBuffer.END_TAG) {
            last--;
        }
        return last;
    }

    private int endOfLine(int from, int to) {
        // Most lines are one fragment, and entering the loop costs more than its work.
        if (from + 1 < to
                && buffer.kind(from) == FragmentBuffer.WORDS
                && buffer.kind(from + 1) == FragmentBuffer.NEWLINE) {
            return from + 1;
        }
        boolean nested = false;
        for (int i = from; i < to && buffer.kind(i) != FragmentBuffer.BEGIN_STRING; i++) {
            if (buffer.isMarker(i)) {
                nested = buffer.kind(i) != FragmentBuffer.END_TAG;
            } else if (buffer.kind(i) == FragmentBuffer.NEWLINE && !nested) {
                return i;
            }
        }
        return to;
    }

    /** The next sealed line, if there is one. {@code mayCompact} allows moving the fragments that are left. */
    @Nullable
    OutputLine take(boolean mayCompact) {
        if (!hasSealedLine()) {
            return null;
        }
        int end = endOfLine(taken, sealed);
        boolean ended = end < sealed;
        OutputLine line = assembler.line(taken, end, ended, ended ? buffer.extra(end) : 0);
        taken = ended ? end + 1 : end;
        if (taken == sealed && mayCompact) {
            buffer.dropFirst(taken);
            pendingEnd = pendingEnd == NONE ? NONE : pendingEnd - taken;
            doneAt = doneAt == NONE ? NONE : doneAt - taken;
            taken = 0;
            sealed = 0;
        }
        return ended || !line.text().isEmpty() || !line.tags().isEmpty() ? line : null;
    }
}
