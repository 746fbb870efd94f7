package dev.dormouse.runtime.internal.save.outline;

import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.List;

/**
 * Marks as they stand in a save, with a space between them. Each is its kind's letter (a capital if it is joined), its
 * five hashes in {@link Base64Digits}, its parent in decimal, then a colon and its name if it has one.
 */
public final class AnchorCodec {
    static final int SHORT_DIGITS = 2;

    private static final int WORDING = 1;
    private static final int WORDS = WORDING + WordSketch.HASH_DIGITS;
    private static final int SEQUEL = WORDS + WordSketch.SKETCH_DIGITS;
    private static final int PRELUDE = SEQUEL + WordSketch.SKETCH_DIGITS;
    private static final int LOGIC = PRELUDE + SHORT_DIGITS;
    private static final int PARENT = LOGIC + SHORT_DIGITS;

    private AnchorCodec() {}

    static String write(List<Anchor> marks) {
        StringBuilder text = new StringBuilder();
        for (Anchor mark : marks) {
            text.append(text.isEmpty() ? "" : " ");
            text.append(mark.joined() ? Character.toUpperCase(mark.kind().letter) : mark.kind().letter);
            Base64Digits.write(mark.wording(), WordSketch.HASH_DIGITS, text);
            Base64Digits.write(mark.words(), WordSketch.SKETCH_DIGITS, text);
            Base64Digits.write(mark.sequel(), WordSketch.SKETCH_DIGITS, text);
            Base64Digits.write(mark.prelude(), SHORT_DIGITS, text);
            Base64Digits.write(mark.logic(), SHORT_DIGITS, text);
            text.append(mark.parent()).append(mark.name().isEmpty() ? "" : ":").append(mark.name());
        }
        return text.toString();
    }

    /** The marks of a saved knot, of which the first is always the knot itself. */
    public static List<Anchor> read(Snapshot.SavedOutline knot) {
        String text = knot.stops().isEmpty() ? knot.counted() : knot.counted() + " " + knot.stops();
        List<Anchor> marks = new ArrayList<>();
        for (String entry : text.split(" ", -1)) {
            Anchor mark = read(entry);
            boolean isRooted = marks.isEmpty()
                    ? mark.kind() == Anchor.Kind.SECTION && mark.parent() == 0
                    : mark.parent() >= 0 && mark.parent() < marks.size();
            if (!isRooted) {
                throw Base64Digits.garbled();
            }
            marks.add(mark);
        }
        return marks;
    }

    private static Anchor read(String entry) {
        int logic = (int) Base64Digits.read(entry, LOGIC, SHORT_DIGITS);
        int colon = entry.indexOf(':', PARENT);
        try {
            return new Anchor(
                    kind(Character.toLowerCase(entry.charAt(0))),
                    colon < 0 ? "" : entry.substring(colon + 1),
                    Integer.parseInt(entry, PARENT, colon < 0 ? entry.length() : colon, 10),
                    (int) Base64Digits.read(entry, WORDING, WordSketch.HASH_DIGITS),
                    Base64Digits.read(entry, WORDS, WordSketch.SKETCH_DIGITS),
                    Base64Digits.read(entry, SEQUEL, WordSketch.SKETCH_DIGITS),
                    (int) Base64Digits.read(entry, PRELUDE, SHORT_DIGITS),
                    logic,
                    Character.isUpperCase(entry.charAt(0)));
        } catch (NumberFormatException e) {
            throw Base64Digits.garbled();
        }
    }

    private static Anchor.Kind kind(char letter) {
        for (Anchor.Kind kind : Anchor.Kind.values()) {
            if (kind.letter == letter) {
                return kind;
            }
        }
        throw Base64Digits.garbled();
    }

    /** The part of a hash that a mark keeps of its prelude and its logic. */
    static int shorten(int hash) {
        return hash & ((1 << (SHORT_DIGITS * Base64Digits.BITS)) - 1);
    }
}
