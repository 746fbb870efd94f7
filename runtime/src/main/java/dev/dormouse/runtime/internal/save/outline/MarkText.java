package dev.dormouse.runtime.internal.save.outline;

import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.List;

/**
 * Marks as they stand in a save, with a space between them. Each is its kind's letter (a capital if it is joined), its
 * five hashes in {@link Digits}, its parent in decimal, then a colon and its name if it has one.
 */
public final class MarkText {
    static final int SHORT_DIGITS = 2;

    private static final int WORDING = 1;
    private static final int WORDS = WORDING + Words.HASH_DIGITS;
    private static final int SEQUEL = WORDS + Words.SKETCH_DIGITS;
    private static final int PRELUDE = SEQUEL + Words.SKETCH_DIGITS;
    private static final int LOGIC = PRELUDE + SHORT_DIGITS;
    private static final int PARENT = LOGIC + SHORT_DIGITS;

    private MarkText() {}

    static String write(List<Mark> marks) {
        StringBuilder text = new StringBuilder();
        for (Mark mark : marks) {
            text.append(text.isEmpty() ? "" : " ");
            text.append(mark.joined() ? Character.toUpperCase(mark.kind().letter) : mark.kind().letter);
            Digits.write(mark.wording(), Words.HASH_DIGITS, text);
            Digits.write(mark.words(), Words.SKETCH_DIGITS, text);
            Digits.write(mark.sequel(), Words.SKETCH_DIGITS, text);
            Digits.write(mark.prelude(), SHORT_DIGITS, text);
            Digits.write(mark.logic(), SHORT_DIGITS, text);
            text.append(mark.parent()).append(mark.name().isEmpty() ? "" : ":").append(mark.name());
        }
        return text.toString();
    }

    /** The marks of a saved knot, of which the first is always the knot itself. */
    public static List<Mark> read(Snapshot.Knot knot) {
        String text = knot.stops().isEmpty() ? knot.counted() : knot.counted() + " " + knot.stops();
        List<Mark> marks = new ArrayList<>();
        for (String entry : text.split(" ", -1)) {
            Mark mark = read(entry);
            boolean isRooted = marks.isEmpty()
                    ? mark.kind() == Mark.Kind.SECTION && mark.parent() == 0
                    : mark.parent() >= 0 && mark.parent() < marks.size();
            if (!isRooted) {
                throw Digits.garbled();
            }
            marks.add(mark);
        }
        return marks;
    }

    private static Mark read(String entry) {
        int logic = (int) Digits.read(entry, LOGIC, SHORT_DIGITS);
        int colon = entry.indexOf(':', PARENT);
        try {
            return new Mark(
                    kind(Character.toLowerCase(entry.charAt(0))),
                    colon < 0 ? "" : entry.substring(colon + 1),
                    Integer.parseInt(entry, PARENT, colon < 0 ? entry.length() : colon, 10),
                    (int) Digits.read(entry, WORDING, Words.HASH_DIGITS),
                    Digits.read(entry, WORDS, Words.SKETCH_DIGITS),
                    Digits.read(entry, SEQUEL, Words.SKETCH_DIGITS),
                    (int) Digits.read(entry, PRELUDE, SHORT_DIGITS),
                    logic,
                    Character.isUpperCase(entry.charAt(0)));
        } catch (NumberFormatException e) {
            throw Digits.garbled();
        }
    }

    private static Mark.Kind kind(char letter) {
        for (Mark.Kind kind : Mark.Kind.values()) {
            if (kind.letter == letter) {
                return kind;
            }
        }
        throw Digits.garbled();
    }

    /** The part of a hash that a mark keeps of its prelude and its logic. */
    static int shorten(int hash) {
        return hash & ((1 << (SHORT_DIGITS * Digits.BITS)) - 1);
    }
}
