package dev.dormouse.runtime.internal.save.outline;

import dev.dormouse.runtime.internal.save.snapshot.Snapshot;
import dev.dormouse.runtime.internal.value.Whitespace;
import java.util.ArrayList;
import java.util.List;

/**
 * Anchors as they stand in a save, with a space between them. Each is its kind's letter (a capital if it is joined),
 * its five hashes in {@link Base64Digits}, its parent in decimal, then a colon and its name if it has one.
 */
public final class AnchorCodec {
    static final int SHORT_DIGITS = 2;

    private static final int WORDING = 1;
    private static final int WORDS = WORDING + WordSketch.HASH_DIGITS;
    private static final int FOLLOWING = WORDS + WordSketch.SKETCH_DIGITS;
    private static final int PRECEDING = FOLLOWING + WordSketch.SKETCH_DIGITS;
    private static final int LOGIC = PRECEDING + SHORT_DIGITS;
    private static final int PARENT = LOGIC + SHORT_DIGITS;

    private AnchorCodec() {}

    public static String write(List<Anchor> anchors) {
        StringBuilder text = new StringBuilder();
        for (Anchor anchor : anchors) {
            text.append(text.length() == 0 ? "" : " ");
            text.append(anchor.joined() ? Character.toUpperCase(anchor.kind().letter) : anchor.kind().letter);
            Base64Digits.write(anchor.wording(), WordSketch.HASH_DIGITS, text);
            Base64Digits.write(anchor.words(), WordSketch.SKETCH_DIGITS, text);
            Base64Digits.write(anchor.following(), WordSketch.SKETCH_DIGITS, text);
            Base64Digits.write(anchor.preceding(), SHORT_DIGITS, text);
            Base64Digits.write(anchor.logic(), SHORT_DIGITS, text);
            text.append(anchor.parent())
                    .append(anchor.name().isEmpty() ? "" : ":")
                    .append(anchor.name());
        }
        return text.toString();
    }

    /** The anchors of a saved knot, of which the first is always the knot itself. */
    public static List<Anchor> read(Snapshot.SavedOutline knot) {
        String text = knot.resumePoints().isEmpty() ? knot.counted() : knot.counted() + " " + knot.resumePoints();
        List<Anchor> anchors = new ArrayList<>();
        for (String entry : Whitespace.splitAtSpaces(text)) {
            Anchor anchor = read(entry);
            boolean isRooted = anchors.isEmpty()
                    ? anchor.kind() == Anchor.Kind.SECTION && anchor.parent() == 0
                    : anchor.parent() >= 0 && anchor.parent() < anchors.size();
            if (!isRooted) {
                throw Base64Digits.garbled();
            }
            anchors.add(anchor);
        }
        return anchors;
    }

    private static Anchor read(String entry) {
        int logic = (int) Base64Digits.read(entry, LOGIC, SHORT_DIGITS);
        int colon = entry.indexOf(':', PARENT);
        try {
            return new Anchor(
                    kind(Character.toLowerCase(entry.charAt(0))),
                    colon < 0 ? "" : entry.substring(colon + 1),
                    Integer.parseInt(entry.substring(PARENT, colon < 0 ? entry.length() : colon)),
                    (int) Base64Digits.read(entry, WORDING, WordSketch.HASH_DIGITS),
                    Base64Digits.read(entry, WORDS, WordSketch.SKETCH_DIGITS),
                    Base64Digits.read(entry, FOLLOWING, WordSketch.SKETCH_DIGITS),
                    (int) Base64Digits.read(entry, PRECEDING, SHORT_DIGITS),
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

    /** The part of a hash that an anchor keeps of its preceding line and its logic. */
    static int shorten(int hash) {
        return hash & ((1 << (SHORT_DIGITS * Base64Digits.BITS)) - 1);
    }
}
