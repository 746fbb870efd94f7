package dev.dormouse.runtime.internal.vm;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Takes a flow's text, line ends and glue, and applies ink's rules for which line ends count. */
public final class Output {
    final OutputLimit limit;
    final OutputContext context;
    final FunctionOutput functions;
    final LineQueue lines;

    final FragmentBuffer buffer = new FragmentBuffer();

    private int sizeAfterFunction = -1;

    Output(int characterLimit, Executable program) {
        limit = new OutputLimit(characterLimit);
        context = new OutputContext(buffer, limit);
        functions = new FunctionOutput(buffer, context);
        lines = new LineQueue(buffer, program);
    }

    long bytes() {
        return buffer.bytes();
    }

    void clear() {
        buffer.size = 0;
        functions.endSilence();
        context.clear();
        lines.clear();
        dropUnprinted();
    }

    UnitRecorder recorder(Executable program) {
        if (buffer.recorder == null) {
            buffer.recorder = new UnitRecorder(program, buffer);
        }
        return buffer.recorder;
    }

    /** The recorder, while the text of a choice is being recorded and no other string is open inside it. */
    @Nullable
    UnitRecorder choiceRecorder() {
        return isRecordingChoice() && requireNonNull(buffer.recorder).choiceStart() == context.stringStart()
                ? buffer.recorder
                : null;
    }

    boolean isRecordingChoice() {
        return buffer.recorder != null && buffer.recorder.choiceStart() >= 0;
    }

    private void dropUnprinted() {
        if (buffer.recorder != null) {
            buffer.recorder.dropUnprinted();
        }
    }

    void text(TextFragment fragment, int address) {
        if (fragment.breaksLine()) {
            textWithLineEnds(fragment.text(), address);
        } else {
            inline(fragment, address);
        }
    }

    private void inline(TextFragment fragment, int address) {
        limit.spend(Math.max(1, fragment.text().length()));
        boolean shows =
                !fragment.blank() || (context.isInTag() && !fragment.text().isEmpty());
        if (shows && !context.isInString()) {
            lines.sealPending();
        }
        if (!fragment.blank()) {
            // As in ink, glued text ends a function's silence even inside a string.
            if (functions.swallowsNewlines() || context.isGlued()) {
                functions.endSilence();
            }
            context.useUpGlue();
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
            if (context.isInString() && !text.endsWith("\n")) {
                inline(TextFragment.of(text.substring(text.lastIndexOf('\n') + 1)), address);
            }
        }
    }

    private static boolean isWhitespace(char c) {
        return c == '\n' || Spaces.isSpace(c);
    }

    void newline(int address) {
        if (acceptsNewline()) {
            limit.spend(1);
            if (!context.isNested()) {
                lines.endLine();
            }
            buffer.add(FragmentBuffer.NEWLINE, FragmentBuffer.LINE_END, address);
        } else if (buffer.recorder != null
                && !context.isNested()
                && !context.isGlued()
                && !functions.swallowsNewlines()) {
            dropUnprinted();
        }
    }

    /**
     * An empty tag, or one in a branch not taken, does not seal the line before it. The end of the tag's own line does,
     * so this is called before each line end.
     */
    void sealBeforeEmptyTag() {
        if (context.isNested() || context.isGlued() || functions.swallowsNewlines()) {
            return;
        }
        int last = buffer.size - 1;
        while (buffer.kind(last) != FragmentBuffer.NEWLINE && !buffer.isMarker(last)) {
            last--;
            limit.chargeScan(buffer.size - last);
        }
        if (buffer.isMarker(last)) {
            lines.sealPending();
        }
    }

    /** Whether a line end now would end a line that has no words. */
    boolean wouldEndBlankLine() {
        if (context.isNested() || context.isGlued() || functions.swallowsNewlines()) {
            return false;
        }
        int last = buffer.size - 1;
        while (last >= lines.sealedEnd()
                && buffer.kind(last) != FragmentBuffer.WORDS
                && buffer.kind(last) != FragmentBuffer.NEWLINE) {
            last--;
            limit.chargeScan(buffer.size - last);
        }
        return last < lines.sealedEnd() || buffer.kind(last) == FragmentBuffer.NEWLINE;
    }

    private boolean acceptsNewline() {
        if (context.isGlued() || functions.swallowsNewlines()) {
            return false;
        }
        boolean hasText = false;
        for (int i = buffer.size - 1; i >= lines.sealedEnd(); i--) {
            int kind = buffer.kind(i);
            if (kind == FragmentBuffer.NEWLINE) {
                return hasText && !context.isNested();
            }
            hasText |= kind <= FragmentBuffer.BLANK;
            if (kind == FragmentBuffer.WORDS || (hasText && (!context.isNested() || buffer.isMarker(i)))) {
                return true;
            }
            limit.chargeScan(buffer.size - i);
        }
        return hasText;
    }

    /** Such a tag starts a new line, but is not text: it keeps no line end, and glue and trimming reach across it. */
    void oldTag(String tag) {
        limit.spend(tag.length());
        lines.sealPending();
        buffer.add(FragmentBuffer.OLD_TAG, new TextFragment("", tag, true, false), 0);
    }

    void glue() {
        if (context.startGlue()) {
            int from = -1;
            for (int i = buffer.size - 1; i >= lines.sealedEnd() && !buffer.isMarker(i); i--) {
                if (buffer.kind(i) == FragmentBuffer.WORDS) {
                    break;
                }
                from = buffer.kind(i) == FragmentBuffer.NEWLINE ? i : from;
            }
            if (from >= 0) {
                lines.trimFrom(from);
            }
        }
        if (functions.anySilent()) {
            limit.spend(1);
            buffer.add(FragmentBuffer.GLUE, FragmentBuffer.NO_TEXT, 0);
        }
    }

    /** Trims the whitespace at the end of what a function printed. */
    void leaveFunction(int frame, int callersStart) {
        int floor = Math.max(lines.sealedEnd(), functions.trimFloor(frame));
        functions.leave(frame, callersStart);
        int from = buffer.size;
        while (from > floor && buffer.kind(from - 1) != FragmentBuffer.WORDS) {
            from--;
            limit.chargeScan(buffer.size - from);
        }
        lines.trimFrom(from);
        sizeAfterFunction = buffer.size;
    }

    /** A line end and then {@link #leaveFunction}, if words come just before. Otherwise returns false. */
    boolean leaveAfterWords(int frame, int callersStart) {
        if (buffer.size <= lines.sealedEnd()
                || buffer.kind(buffer.size - 1) != FragmentBuffer.WORDS
                || context.isGlued()
                || functions.anySilent()
                || !limit.trySpend(1)) {
            return false;
        }
        functions.leave(frame, callersStart);
        sizeAfterFunction = buffer.size;
        return true;
    }

    /** Whether nothing has been output since a function returned, which may have trimmed a line end. */
    boolean isJustAfterFunction() {
        return buffer.size == sizeAfterFunction;
    }

    /** Seals the first line that has ended, and discards everything after it. */
    void keepFirstLine() {
        lines.dropAfterFirstLine();
        sealAll();
    }

    void endTurn() {
        lines.dropTrailingBlanks();
        sealAll();
    }

    /** Seals everything, even a line that has not ended. */
    void sealAll() {
        functions.endSilence();
        context.clear();
        lines.sealAll();
        dropUnprinted();
    }

    /** The next sealed line, if there is one. */
    @Nullable
    OutputLine takeLine() {
        sizeAfterFunction = lines.hasSealedLine() ? -1 : sizeAfterFunction;
        // An open string or a silent function holds an index into the buffer, so fragments must not move.
        return lines.take(!context.isInString() && !functions.anySilent());
    }
}
