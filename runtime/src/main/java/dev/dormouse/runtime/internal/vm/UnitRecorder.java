package dev.dormouse.runtime.internal.vm;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.language.UnitIndex;
import dev.dormouse.runtime.internal.language.UnitTrace;
import dev.dormouse.runtime.internal.value.InkList;
import dev.dormouse.runtime.internal.value.PrintOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Notes where units and slots fall among the fragments of an {@link Output}, and turns them into traces. It only
 * watches: the fragments, and so the lines, are the same with it and without.
 */
final class UnitRecorder {
    /** A {@code CLOSE} that comes after the text of the value that is about to be printed. */
    static final char PRINT = 'p';

    /** A loop can run units that print nothing. Past this many notes, text stays in the source's language. */
    private static final int MAX_NOTES = 1 << 16;

    // The words of a note.
    private static final int POSITION = 0;
    private static final int KIND = 1;
    private static final int SUBJECT = 2;
    private static final int NUMBER = 3;
    private static final int WORDS = 4;

    private final Executable program;
    private final UnitIndex units;
    private final FragmentBuffer buffer;
    private final UnitTrace.Builder line = new UnitTrace.Builder();
    private final UnitTrace.Builder choice = new UnitTrace.Builder();
    private int[] notes = new int[8 * WORDS];
    private @Nullable Object[] values = new Object[8];
    private int count;
    private boolean overflowed;
    private @Nullable UnitMarks marks;
    private boolean recordsLines;

    /** The buffer index of the string that gathers a choice's text, while that is recorded. */
    private int choiceStart = NONE;

    UnitRecorder(Executable program, FragmentBuffer buffer) {
        this.program = program;
        this.buffer = buffer;
        units = program.units();
    }

    /** Call this before a run that notes anything. Without {@code lines}, only choices are recorded. */
    void follow(UnitMarks running, boolean lines) {
        marks = running;
        recordsLines = lines;
    }

    int choiceStart() {
        return choiceStart;
    }

    /** The subject of a {@link #PRINT} is its address. Of the tests of one slot, only the last is kept. */
    void note(int kind, int subject, int number, @Nullable Object value) {
        if (kind == UnitTrace.BRANCH
                && subject > 0
                && count > 0
                && word(count - 1, KIND) == kind
                && word(count - 1, NUMBER) == number) {
            count--;
        }
        if (count == MAX_NOTES) {
            overflowed = true;
            return;
        }
        if (count == values.length) {
            notes = Arrays.copyOf(notes, 2 * notes.length);
            values = Arrays.copyOf(values, 2 * count);
        }
        notes[WORDS * count + POSITION] = buffer.size;
        notes[WORDS * count + KIND] = kind;
        notes[WORDS * count + SUBJECT] = subject;
        notes[WORDS * count + NUMBER] = number;
        values[count++] = value;
    }

    private int word(int note, int word) {
        return notes[WORDS * note + word];
    }

    /** Call this when blanks were trimmed from the buffer's end. The notes among them stay. */
    void afterTrim() {
        for (int note = count - 1; note >= 0 && word(note, POSITION) > buffer.size; note--) {
            notes[WORDS * note + POSITION] = buffer.size;
        }
    }

    void afterDroppingFirst(int fragments) {
        for (int note = 0; note < count; note++) {
            notes[WORDS * note + POSITION] -= fragments;
        }
    }

    /** Forgets the units that have run since the last line ended, if they printed nothing or were undone. */
    void dropUnprinted() {
        boolean atLineStart = buffer.size == 0 || buffer.kind(buffer.size - 1) == FragmentBuffer.NEWLINE;
        count = firstAfter(atLineStart ? buffer.size - 1 : buffer.size);
        overflowed &= count > 0;
        choiceStart = NONE;
    }

    private int firstAfter(int position) {
        int note = count;
        while (note > 0 && word(note - 1, POSITION) > position) {
            note--;
        }
        return note;
    }

    /** Call this just after the string has begun. */
    void beginChoice() {
        choiceStart = buffer.size - 1;
        choice.clear();
    }

    /** Call this before the choice's text so far leaves the buffer. */
    void takeChoicePart() {
        int first = firstAfter(choiceStart);
        merge(first, count, choiceStart + 1, buffer.size, choice);
        count = first;
    }

    @Nullable
    UnitTrace endChoice() {
        takeChoicePart();
        choiceStart = NONE;
        boolean complete = !overflowed;
        overflowed &= count > 0;
        return complete ? choice.buildShared(units) : null;
    }

    /** The trace of the first line; null if there is none, or if the address of its one fragment says all. */
    @Nullable
    UnitTrace takeLine(int from, int to) {
        return count == 0 && (to <= from + 1 || !recordsLines) ? null : takeSteps(from, to);
    }

    private @Nullable UnitTrace takeSteps(int from, int to) {
        int taken = firstAfter(to);
        boolean plain = taken == 1
                && word(0, KIND) == UnitTrace.UNIT
                && units.isPlain(word(0, SUBJECT))
                && to == from + 1
                && units.at(buffer.extra(from)) == word(0, SUBJECT);
        UnitTrace trace = null;
        if ((taken > 0 ? !plain : beginsUnits(from, to)) && !overflowed) {
            if (merge(0, taken, from, to, line)) {
                // A string ended the line, so its slot closes on the next.
                notes[WORDS * --taken + POSITION] = to + 1;
                values[taken] = null;
            }
            trace = line.buildShared(units);
        }
        count -= taken;
        if (count > 0 && taken > 0) {
            System.arraycopy(notes, WORDS * taken, notes, 0, WORDS * count);
            System.arraycopy(values, taken, values, 0, count);
        }
        overflowed &= count > 0;
        return trace;
    }

    /** Whether a line with no notes needs a trace. */
    private boolean beginsUnits(int from, int to) {
        for (int at = from; recordsLines && to > from + 1 && at < to; at++) {
            if (beginsUnit(at)) {
                return true;
            }
        }
        return false;
    }

    private boolean beginsUnit(int fragment) {
        return buffer.kind(fragment) == FragmentBuffer.WORDS
                && marks != null
                && marks.beginsUnmarked(buffer.extra(fragment));
    }

    /** Adds notes and fragments to a trace in their order. Returns true if the last value goes on past the line's end. */
    private boolean merge(int firstNote, int endNote, int from, int to, UnitTrace.Builder trace) {
        int at = from;
        boolean inTag = false;
        for (int note = firstNote; note <= endNote; note++) {
            int unmarked = NONE;
            for (int end = note < endNote ? word(note, POSITION) : to; at < end; at++) {
                if (buffer.isMarker(at)) {
                    inTag = buffer.kind(at) == FragmentBuffer.BEGIN_TAG;
                } else if (!inTag && buffer.kind(at) <= FragmentBuffer.NEWLINE) {
                    int unit = unitOfWords(at);
                    if (beginsUnit(at)) {
                        unmarked = unit;
                        trace.add(UnitTrace.UNIT, unit, 0, "");
                    } else if (unmarked != NONE && unit != unmarked && buffer.kind(at) == FragmentBuffer.WORDS) {
                        // These words were printed before the recording began.
                        unmarked = NONE;
                        trace.add(UnitTrace.UNIT, NONE, 0, "");
                    }
                    trace.add(UnitTrace.TEXT, unit, 0, buffer.fragment(at).text());
                }
            }
            if (note == endNote) {
                break;
            }
            if (word(note, KIND) != PRINT) {
                String text = values[note] instanceof String held ? held : "";
                trace.add(word(note, KIND), word(note, SUBJECT), word(note, NUMBER), text);
                continue;
            }
            int address = word(note, SUBJECT);
            int end = note + 1 < endNote ? word(note + 1, POSITION) : to;
            for (; at < end && isPrintedBy(address, at); at++) {
                addValue(at, values[note], trace);
            }
            if (at == to && note + 1 == endNote && to < buffer.size && isPrintedBy(address, to)) {
                return true;
            }
            trace.add(UnitTrace.CLOSE, units.at(address), word(note, NUMBER), "");
        }
        return false;
    }

    private boolean isPrintedBy(int address, int fragment) {
        return buffer.kind(fragment) <= FragmentBuffer.NEWLINE && buffer.extra(fragment) == address;
    }

    private int unitOfWords(int fragment) {
        return buffer.kind(fragment) == FragmentBuffer.WORDS ? units.at(buffer.extra(fragment)) : NONE;
    }

    /** A literal or a list is followed by an empty value, which names the unit that printed it. */
    private void addValue(int fragment, @Nullable Object value, UnitTrace.Builder trace) {
        String text = buffer.fragment(fragment).text();
        if (value instanceof InkList list) {
            List<Value.ListItem> items =
                    new ArrayList<>(program.lists().toValue(list).items());
            PrintOrder.sort(items);
            for (int i = 0; i < items.size(); i++) {
                if (i > 0) {
                    trace.add(UnitTrace.VALUE, NONE, 0, ", ");
                }
                int unit = units.ofItem(
                        program.lists().catalog().findItem(items.get(i).toString()));
                trace.add(
                        unit == NONE ? UnitTrace.VALUE : UnitTrace.TERM,
                        unit,
                        0,
                        items.get(i).name());
            }
            text = "";
        } else if (value instanceof String string && units.ofString(string) != NONE) {
            trace.add(UnitTrace.TERM, units.ofString(string), 0, text);
            text = "";
        }
        trace.add(UnitTrace.VALUE, unitOfWords(fragment), 0, text);
    }
}
