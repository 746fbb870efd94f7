package dev.dormouse.runtime.internal.language;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What a line or a choice was made of: the units that ran, the branches that they took and the values that they
 * printed. It is enough to show the text in any language, with no logic run again. Immutable.
 *
 * <p>It is a list of steps, each with a kind, a subject, a number and a text. What a slot's expression printed stands
 * between an {@link #OPEN} and a {@link #CLOSE}. If a function printed several lines, those two are in different traces.
 */
public final class UnitTrace {
    /** The unit that is the subject starts. */
    public static final char UNIT = 'u';

    /** Source text of the current unit. Unless it is blank, that unit is the subject. */
    public static final char TEXT = 't';

    /** The slot with this number starts. */
    public static final char OPEN = '(';

    /** The slot with this number ends. Its unit is the subject. */
    public static final char CLOSE = ')';

    /** The slot with this number took the branch that is the subject. */
    public static final char BRANCH = 'b';

    /** The text of a value. Unless it is blank, the unit that printed it is the subject. */
    public static final char VALUE = 'v';

    /** The text of a string literal or a list item, whose unit is the subject. */
    public static final char TERM = 'l';

    /** What the global that is the subject held, for a translation that picks its words by it. */
    public static final char VARIABLE = 'g';

    /** Only says that the subject had a part in the text. A line that was not recorded has these steps and no other. */
    public static final char ID = 'i';

    private static final int STEP_WORDS = 3;

    private final int[] steps;
    private final String[] texts;

    private UnitTrace(int[] steps, String[] texts) {
        this.steps = steps;
        this.texts = texts;
    }

    public int size() {
        return texts.length;
    }

    public int kind(int step) {
        return steps[STEP_WORDS * step];
    }

    public int subject(int step) {
        return steps[STEP_WORDS * step + 1];
    }

    public int number(int step) {
        return steps[STEP_WORDS * step + 2];
    }

    public String text(int step) {
        return texts[step];
    }

    /** The ids of the lines and choices that printed its words, in order. */
    public List<String> ids(UnitIndex units) {
        List<String> ids = new ArrayList<>();
        for (int step = 0; step < size(); step++) {
            if (kind(step) == TEXT || kind(step) == VALUE || kind(step) == ID) {
                for (String id : units.idsOf(subject(step))) {
                    if (!ids.contains(id)) {
                        ids.add(id);
                    }
                }
            }
        }
        return List.copyOf(ids);
    }

    /** Collects steps. It can be used again after each {@link #build}. */
    public static final class Builder {
        private int[] steps = new int[8 * STEP_WORDS];
        private String[] texts = new String[8];
        private int size;

        public void add(int kind, int subject, int number, String text) {
            if (size == texts.length) {
                steps = Arrays.copyOf(steps, 2 * steps.length);
                texts = Arrays.copyOf(texts, 2 * size);
            }
            steps[STEP_WORDS * size] = kind;
            steps[STEP_WORDS * size + 1] = subject;
            steps[STEP_WORDS * size + 2] = number;
            texts[size++] = text;
        }

        public void clear() {
            size = 0;
        }

        public UnitTrace build() {
            UnitTrace trace = new UnitTrace(Arrays.copyOf(steps, STEP_WORDS * size), Arrays.copyOf(texts, size));
            size = 0;
            return trace;
        }

        /** Gives the trace that a unit had last time if it is the same again, so that a repeat allocates nothing. */
        public UnitTrace buildShared(UnitIndex units, int unit) {
            if (unit == NONE) {
                return build();
            }
            UnitTrace trace = units.recentTraces[unit];
            if (trace == null || !matches(trace)) {
                trace = build();
                units.recentTraces[unit] = trace;
            }
            size = 0;
            return trace;
        }

        private boolean matches(UnitTrace trace) {
            if (trace.size() != size) {
                return false;
            }
            for (int word = 0; word < STEP_WORDS * size; word++) {
                if (trace.steps[word] != steps[word]) {
                    return false;
                }
            }
            for (int step = 0; step < size; step++) {
                if (!trace.texts[step].equals(texts[step])) {
                    return false;
                }
            }
            return true;
        }
    }
}
