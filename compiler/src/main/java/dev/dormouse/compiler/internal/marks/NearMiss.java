package dev.dormouse.compiler.internal.marks;

import dev.dormouse.compiler.internal.report.Spelling;
import java.text.Normalizer;
import org.jspecify.annotations.Nullable;

/** Finds the mark that a tag was probably meant to be. */
final class NearMiss {
    private NearMiss() {}

    /** Ignores case, small typos, spaces and invisible characters. Null if the tag has no at sign, or is like no mark. */
    static @Nullable Mark of(String tag) {
        String plain = plain(tag);
        if (!plain.startsWith("@")) {
            return null;
        }
        String rest = plain.substring(1).trim();
        int wordEnd = 0;
        while (wordEnd < rest.length() && Character.isLetter(rest.charAt(wordEnd))) {
            wordEnd++;
        }
        Mark nearest = null;
        int nearestDistance = Spelling.DISSIMILAR;
        for (Mark mark : Mark.values()) {
            int distance =
                    Spelling.distance(rest.substring(0, wordEnd), mark.word().substring(1));
            if (distance < nearestDistance) {
                nearest = mark;
                nearestDistance = distance;
            }
        }
        return nearest;
    }

    /** Whether a tag above a variable may be asking for secrecy, as {@code #secret} and {@code #@local @secret} do. */
    static boolean suggestsSecret(String tag) {
        String plain = plain(tag);
        for (int at = plain.indexOf('@'); at >= 0; at = plain.indexOf('@', at + 1)) {
            if (of(plain.substring(at)) == Mark.SECRET) {
                return true;
            }
        }
        return plain.equalsIgnoreCase(Mark.SECRET.word().substring(1));
    }

    private static String plain(String tag) {
        StringBuilder visible = new StringBuilder();
        boolean ascii = true;
        for (int i = 0; i < tag.length(); i++) {
            char c = tag.charAt(i);
            ascii &= c < 0x80;
            if (Character.getType(c) != Character.FORMAT) {
                visible.append(c);
            }
        }
        // Normalising turns a no-break space into a space, and a full-width at sign into the usual one.
        return (ascii ? tag : Normalizer.normalize(visible, Normalizer.Form.NFKC)).trim();
    }
}
