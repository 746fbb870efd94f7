package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.StoryError;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns what a flow puts out into lines, by ink's rules for glue, blank lines and functions.
 *
 * <p>A line that has ended is only <em>pending</em>, since glue may yet take its end away. The next words, or a tag,
 * <em>seal</em> it, and it can be taken.
 */
public final class Output {
    /** In {@link #silentFrom}: every open function has said something. */
    static final int NO_FRAME = Integer.MAX_VALUE;

    private static final int NONE = -1;
    private static final int IN_TAG = 1;
    private static final int GLUED = 2;

    /** Glue that a tag has followed. As in ink, no text ever uses it up. */
    private static final int STUCK = 4;

    private static final int STATE_BITS = 3;

    final FragmentBuffer buffer = new FragmentBuffer();

    /** The lowest frame of the functions that have said nothing yet. They swallow line ends. */
    int silentFrom = NO_FRAME;

    /** Where the innermost function's output starts. Its frame keeps the caller's. */
    int functionStart;

    private final int limit;
    private int spent;
    private int state;
    private int taken;
    private int sealed;
    private int pendingEnd = NONE;
    private int stringStart = NONE;

    /** Where a {@code -> DONE} gave way to a fallback, until the line that it fell in is sealed. */
    private int doneAt = NONE;

    Output(int limit) {
        this.limit = limit;
    }

    void clear() {
        buffer.size = 0;
        silentFrom = NO_FRAME;
        state = 0;
        taken = 0;
        sealed = 0;
        pendingEnd = NONE;
        stringStart = NONE;
        doneAt = NONE;
    }

    void renewAllowance() {
        spent = 0;
    }

    /** Counts characters, or their worth in memory or work, against the limit. */
    void spend(int amount) {
        if (amount > limit - spent) {
            throw new StoryError(
                    FaultCode.OUTPUT_LIMIT,
                    "this turn has put out more than " + limit + " characters; is there a loop with no way out?");
        }
        spent += amount;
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

    /** As in ink, a {@code -> DONE} excuses running out of content for as long as its line lasts. */
    boolean isLineOfDone() {
        return doneAt != NONE;
    }

    void text(TextFragment fragment, int address) {
        if (fragment.breaksLine()) {
            textWithLineEnds(fragment.text(), address);
        } else {
            inline(fragment, address);
        }
    }

    private void inline(TextFragment fragment, int address) {
        spend(Math.max(1, fragment.text().length()));
        boolean shows =
                !fragment.blank() || ((state & IN_TAG) != 0 && !fragment.text().isEmpty());
        if (shows && stringStart == NONE) {
            sealPending();
        }
        if (!fragment.blank()) {
            // In ink, glue in a string keeps it from hiding the function around it.
            if (isFunctionSilent() || (state & (GLUED | STUCK)) != 0) {
                silentFrom = NO_FRAME;
            }
            state &= ~GLUED;
        }
        buffer.add(fragment.blank() ? FragmentBuffer.BLANK : FragmentBuffer.WORDS, fragment, address);
    }

    /** A run of line ends at the head or tail of a string counts as one, and only one at the tail ends the line. */
    private void textWithLineEnds(String text, int address) {
        int start = 0;
        while (start < text.length() && isWhitespace(text.charAt(start))) {
            start++;
        }
        int end = text.length();
        while (end > start && isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        int head = text.lastIndexOf('\n', start - 1) + 1;
        int tail = text.indexOf('\n', start == text.length() ? 0 : end);
        if (head > 0 && text.charAt(0) != '\n') {
            inline(TextFragment.of(text.substring(0, text.indexOf('\n'))), address);
        }
        if (start < end) {
            String lead = head > 0 && acceptsNewline() ? "\n" : "";
            inline(TextFragment.of(lead + text.substring(head, tail < 0 ? text.length() : tail)), address);
        }
        if (tail >= 0) {
            newline(address);
            if (stringStart != NONE && !text.endsWith("\n")) {
                inline(TextFragment.of(text.substring(text.lastIndexOf('\n') + 1)), address);
            }
        }
    }

    private static boolean isWhitespace(char c) {
        return c == '\n' || Spaces.isSpace(c);
    }

    void newline(int address) {
        if (acceptsNewline()) {
            spend(1);
            if (!isNested() && pendingEnd == NONE) {
                pendingEnd = buffer.size;
            }
            buffer.add(FragmentBuffer.NEWLINE, FragmentBuffer.LINE_END, address);
        }
    }

    /** An empty tag, or one in a branch not taken, seals no line by itself. The end of its own line does. */
    void sealBeforeEmptyTag() {
        if (isNested() || (state & (GLUED | STUCK)) != 0 || isFunctionSilent()) {
            return;
        }
        int last = buffer.size - 1;
        while (buffer.kind(last) != FragmentBuffer.NEWLINE && !buffer.isMarker(last)) {
            chargeLongScan(--last);
        }
        if (buffer.isMarker(last)) {
            sealPending();
        }
    }

    /** Inside a string or a tag, a line end is only a character. */
    boolean isNested() {
        return stringStart != NONE || (state & IN_TAG) != 0;
    }

    private boolean acceptsNewline() {
        if ((state & (GLUED | STUCK)) != 0 || isFunctionSilent()) {
            return false;
        }
        boolean hasText = false;
        for (int i = buffer.size - 1; i >= sealed; i--) {
            int kind = buffer.kind(i);
            if (kind == FragmentBuffer.NEWLINE) {
                return hasText && !isNested();
            }
            hasText |= kind <= FragmentBuffer.BLANK;
            if (kind == FragmentBuffer.WORDS || (hasText && (!isNested() || buffer.isMarker(i)))) {
                return true;
            }
            chargeLongScan(i);
        }
        return hasText;
    }

    /** Keeps a loop that piles up blanks or empty tags from taking quadratic time. */
    private void chargeLongScan(int index) {
        if (buffer.size - index > 1000) {
            spend(1);
        }
    }

    /** A string that began inside the function hides the function from what is said in it. */
    boolean isFunctionSilent() {
        return silentFrom != NO_FRAME && stringStart < functionStart;
    }

    void glue() {
        if ((state & GLUED) == 0) {
            state |= GLUED;
            int from = NONE;
            for (int i = buffer.size - 1; i >= sealed && !buffer.isMarker(i); i--) {
                if (buffer.kind(i) == FragmentBuffer.WORDS) {
                    break;
                }
                from = buffer.kind(i) == FragmentBuffer.NEWLINE ? i : from;
            }
            if (from != NONE) {
                trimFrom(from);
            }
        }
        if (silentFrom != NO_FRAME) {
            spend(1);
            buffer.add(FragmentBuffer.GLUE, FragmentBuffer.NO_TEXT, 0);
        }
    }

    void enterFunction(int frame) {
        silentFrom = Math.min(silentFrom, frame);
        functionStart = buffer.size;
    }

    /** Leaves a function only if it has put out nothing at all, so that there is nothing to trim. */
    boolean leaveIfUnchanged(int frame, int callersStart) {
        boolean unchanged = frame >= silentFrom && buffer.size == functionStart;
        if (unchanged) {
            returnToCaller(frame, callersStart);
        }
        return unchanged;
    }

    private void returnToCaller(int frame, int callersStart) {
        functionStart = callersStart;
        if (silentFrom >= frame) {
            silentFrom = NO_FRAME;
        }
    }

    /** Trims the whitespace at the end of what a function said. */
    void leaveFunction(int frame, int callersStart) {
        int floor = Math.max(sealed, frame >= silentFrom ? functionStart : 0);
        returnToCaller(frame, callersStart);
        int from = buffer.size;
        while (from > floor && buffer.kind(from - 1) != FragmentBuffer.WORDS) {
            chargeLongScan(--from);
        }
        trimFrom(from);
    }

    private void trimFrom(int from) {
        buffer.trimFrom(from);
        doneAt = Math.min(doneAt, from);
        if (pendingEnd >= from) {
            pendingEnd = NONE;
        }
    }

    void beginTag() {
        addMarker(FragmentBuffer.BEGIN_TAG);
        state |= IN_TAG;
    }

    /** In a string, ink takes a tag out as soon as it ends, so that glue and trimming reach across it. */
    void endTag() {
        if (stringStart == NONE) {
            addMarker(FragmentBuffer.END_TAG);
            state &= ~IN_TAG;
            return;
        }
        int start = buffer.size - 1;
        while (!buffer.isMarker(start)) {
            chargeLongScan(--start);
        }
        if (buffer.kind(start) == FragmentBuffer.BEGIN_TAG) {
            state = buffer.extra(start);
            buffer.extractTag(start);
        }
    }

    private void addMarker(int kind) {
        spend(1);
        buffer.add(kind, FragmentBuffer.NO_TEXT, state);
        if ((state & GLUED) != 0) {
            state = (state & ~GLUED) | STUCK;
        }
    }

    void beginString() {
        spend(1);
        buffer.add(FragmentBuffer.BEGIN_STRING, FragmentBuffer.NO_TEXT, stringStart << STATE_BITS | state);
        stringStart = buffer.size - 1;
        state = 0;
    }

    /**
     * Ink gathers the two parts of a choice's text apart, so the first is put where glue and trimming cannot see it.
     */
    void beginSecondPart() {
        spend(buffer.hiddenText(stringStart).length());
        buffer.hideTextAfter(stringStart);
        state = 0;
    }

    boolean isInString() {
        return stringStart != NONE;
    }

    /** The tags in the string that is about to end. */
    List<String> tagsInString() {
        return buffer.extractedTags(stringStart + 1);
    }

    String endString() {
        if (stringStart == NONE) {
            throw new StoryError(FaultCode.BAD_TARGET, "the flow came into the middle of a string");
        }
        String text = buffer.string(stringStart);
        // A string is not output, so it is given back.
        spent = Math.max(0, spent - 1 - Math.max(text.length(), buffer.size - stringStart - 1));
        int outer = buffer.extra(stringStart);
        int start = stringStart;
        stringStart = outer >> STATE_BITS;
        if (stringStart == NONE) {
            buffer.size = start;
        } else {
            // The string around it may be a choice's text, which takes the tags.
            buffer.keepOnlyTagsFrom(start);
        }
        state = outer & ((1 << STATE_BITS) - 1);
        return text;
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

    /** Seals the first line that has ended, and forgets all that came after it. */
    void keepFirstLine() {
        buffer.size = endOfLine(taken, buffer.size) + 1;
        sealAll();
    }

    /** As in ink, blanks after a turn's last line are dropped, except as far as the line of an empty tag. */
    void endTurn() {
        if (pendingEnd != NONE) {
            buffer.size = Math.min(buffer.size, endOfLine(lastTagOrPendingEnd(), buffer.size) + 1);
        }
        sealAll();
    }

    /** A tag with anything in it would have sealed that line. */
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

    /** Seals all there is, ended or not. */
    void sealAll() {
        int size = buffer.size;
        int first = taken;
        clear();
        buffer.size = size;
        taken = first;
        sealed = size;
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

    /** The next sealed line, if there is one. */
    @Nullable
    OutputLine takeLine() {
        if (!hasSealedLine()) {
            return null;
        }
        int end = endOfLine(taken, sealed);
        boolean ended = end < sealed;
        OutputLine line = buffer.line(taken, end, ended, ended ? buffer.extra(end) : 0);
        taken = ended ? end + 1 : end;
        // An open string or a silent function holds an index into the buffer.
        if (taken == sealed && stringStart == NONE && silentFrom == NO_FRAME) {
            buffer.dropFirst(taken);
            pendingEnd = pendingEnd == NONE ? NONE : pendingEnd - taken;
            doneAt = doneAt == NONE ? NONE : doneAt - taken;
            taken = 0;
            sealed = 0;
        }
        return ended || !line.text().isEmpty() || !line.tags().isEmpty() ? line : null;
    }
}
