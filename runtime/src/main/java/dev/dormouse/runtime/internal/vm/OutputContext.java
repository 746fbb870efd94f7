package dev.dormouse.runtime.internal.vm;

import dev.dormouse.runtime.internal.value.FaultCode;
import dev.dormouse.runtime.internal.value.StoryError;
import java.util.List;

/** Tracks what surrounds the next fragment: an open tag, open strings, and glue that no text has used up yet. */
final class OutputContext {
    private static final int NONE = -1;
    private static final int IN_TAG = 1;
    private static final int GLUED = 2;

    /** Glue that a tag has followed. As in ink, no text ever uses it up. */
    private static final int STUCK = 4;

    private static final int STATE_BITS = 3;

    private final FragmentBuffer buffer;
    private final OutputLimit limit;
    private int state;
    private int stringStart = NONE;

    OutputContext(FragmentBuffer buffer, OutputLimit limit) {
        this.buffer = buffer;
        this.limit = limit;
    }

    void clear() {
        state = 0;
        stringStart = NONE;
    }

    int packed() {
        return stringStart << STATE_BITS | state;
    }

    void unpack(int packed) {
        stringStart = stringStartOf(packed);
        state = packed & ((1 << STATE_BITS) - 1);
    }

    static int stringStartOf(int packed) {
        return packed >> STATE_BITS;
    }

    boolean isInTag() {
        return (state & IN_TAG) != 0;
    }

    /** The buffer index of the innermost open string; negative if there is none. */
    int stringStart() {
        return stringStart;
    }

    boolean isGlued() {
        return (state & (GLUED | STUCK)) != 0;
    }

    /** Returns false if glue was already waiting for text. */
    boolean startGlue() {
        boolean isNew = (state & GLUED) == 0;
        state |= GLUED;
        return isNew;
    }

    void useUpGlue() {
        state &= ~GLUED;
    }

    boolean isInString() {
        return stringStart != NONE;
    }

    /** Inside a string or a tag, a line end is only a character. */
    boolean isNested() {
        return stringStart != NONE || (state & IN_TAG) != 0;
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
            start--;
            limit.chargeScan(buffer.size - start);
        }
        if (buffer.kind(start) == FragmentBuffer.BEGIN_TAG) {
            state = buffer.extra(start);
            buffer.extractTag(start);
        }
    }

    private void addMarker(int kind) {
        limit.spend(1);
        buffer.add(kind, FragmentBuffer.NO_TEXT, state);
        if ((state & GLUED) != 0) {
            state = (state & ~GLUED) | STUCK;
        }
    }

    void beginString() {
        limit.spend(1);
        buffer.add(FragmentBuffer.BEGIN_STRING, FragmentBuffer.NO_TEXT, packed());
        stringStart = buffer.size - 1;
        state = 0;
    }

    /** Ink evaluates the two parts of a choice's text separately, so the first is hidden from glue and trimming. */
    void beginSecondPart() {
        limit.spend(buffer.hiddenText(stringStart).length());
        buffer.hideTextAfter(stringStart);
        state = 0;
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
        // A string is not output, so its cost is refunded.
        limit.refund(1 + Math.max(text.length(), buffer.size - stringStart - 1));
        int outer = buffer.extra(stringStart);
        int start = stringStart;
        unpack(outer);
        if (stringStart == NONE) {
            buffer.dropString(start);
        } else {
            // The string around it may be a choice's text, which takes the tags.
            buffer.keepOnlyTagsFrom(start);
        }

        return text;
    }
}
