package dev.dormouse.runtime.internal.language;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

    // A shared trace outlives its story, so only a small one is shared.
    private static final int MAX_SHARED_STEPS = 48;
    private static final int MAX_SHARED_VALUE = 64;
    private static final int MAX_KEPT_TEXT = 2048;

    /** The text is null if nothing was translated. */
    private record Shown(
            Language language, boolean choice, @Nullable String text) {}

    private final int[] steps;
    private final String[] texts;
    private final boolean shared;

    /** A race only repeats the work. */
    private @Nullable Shown last;

    private UnitTrace(int[] steps, String[] texts, boolean shared) {
        this.shared = shared;
        this.steps = steps;
        this.texts = texts;
    }

    /** Whether the program may give this same object for the next line that is made the same way. */
    public boolean isShared() {
        return shared;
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

    /** Its text, if it was last shown in this language and this way. */
    @SuppressWarnings("ReferenceEquality") // A language is known by its identity.
    public @Nullable String shownText(Language language, boolean choice, String source) {
        Shown shown = last;
        if (shown == null || shown.language != language || shown.choice != choice) {
            return null;
        }
        return shown.text == null ? source : shown.text;
    }

    public void keepShownText(Language language, boolean choice, @Nullable String text) {
        if (text == null || text.length() <= MAX_KEPT_TEXT) {
            last = new Shown(language, choice, text);
        }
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
        private int hash;
        private boolean hasLongValue;

        public void add(int kind, int subject, int number, String text) {
            if (size == texts.length) {
                steps = Arrays.copyOf(steps, 2 * steps.length);
                texts = Arrays.copyOf(texts, 2 * size);
            }
            steps[STEP_WORDS * size] = kind;
            steps[STEP_WORDS * size + 1] = subject;
            steps[STEP_WORDS * size + 2] = number;
            texts[size++] = text;
            hash = 31 * hash + 7 * subject + number + kind;
            if (kind == VALUE || kind == VARIABLE) {
                hasLongValue |= text.length() > MAX_SHARED_VALUE;
                hash += hasLongValue ? 0 : text.hashCode();
            }
        }

        public void clear() {
            size = 0;
            hash = 0;
            hasLongValue = false;
        }

        public UnitTrace build() {
            return build(false);
        }

        private UnitTrace build(boolean shared) {
            UnitTrace trace =
                    new UnitTrace(Arrays.copyOf(steps, STEP_WORDS * size), Arrays.copyOf(texts, size), shared);
            clear();
            return trace;
        }

        /** Gives a recent trace if it is the same again, so that a repeat is neither allocated nor rendered. */
        public UnitTrace buildShared(UnitIndex units) {
            if (size > MAX_SHARED_STEPS || hasLongValue) {
                return build();
            }
            @Nullable UnitTrace[] recent = units.recentTraces;
            int index = ((hash * 0x9E3779B9) >>> 16) & (recent.length - 1);
            UnitTrace trace = recent[index];
            if (trace == null || !matches(trace)) {
                // With a second slot, two traces that have the same index do not keep pushing each other out.
                UnitTrace other = recent[index ^ 1];
                if (other != null && matches(other)) {
                    trace = other;
                } else {
                    recent[index ^ 1] = trace == null ? other : trace;
                    trace = build(true);
                    recent[index] = trace;
                }
            }
            clear();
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
