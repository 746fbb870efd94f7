package dev.dormouse.compiler.internal.report;

import java.util.Locale;

/** Edit distance, to tell a typo from a different word. */
public final class Spelling {
    /** The distance between words that are not alike. */
    public static final int DISSIMILAR = Integer.MAX_VALUE;

    private static final int LONGEST_WORD = 100;
    private static final int LETTERS_PER_EDIT = 3;
    private static final int MAX_EDITS = 3;

    private Spelling() {}

    /** How many letters were added, dropped, changed or swapped, whatever their case; or {@link #DISSIMILAR}. */
    public static int distance(String written, String known) {
        int allowed = Math.min(MAX_EDITS, Math.max(written.length(), known.length()) / LETTERS_PER_EDIT);
        if (Math.abs(written.length() - known.length()) > allowed || written.length() > LONGEST_WORD) {
            return DISSIMILAR;
        }
        int edits = edits(written.toLowerCase(Locale.ROOT), known.toLowerCase(Locale.ROOT), allowed);
        return edits <= allowed ? edits : DISSIMILAR;
    }

    /** Gives up as soon as there are more than allowed. */
    private static int edits(String a, String b, int allowed) {
        int width = b.length() + 1;
        int[] between = new int[(a.length() + 1) * width];
        for (int i = 0; i <= a.length(); i++) {
            int fewest = DISSIMILAR;
            for (int j = 0, at = i * width; j < width; j++, at++) {
                int edits = i + j;
                if (i > 0 && j > 0) {
                    int changed = between[at - width - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                    edits = Math.min(changed, 1 + Math.min(between[at - width], between[at - 1]));
                }
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits = Math.min(edits, between[at - 2 * width - 2] + 1);
                }
                between[at] = edits;
                fewest = Math.min(fewest, edits);
            }
            if (fewest > allowed) {
                return DISSIMILAR;
            }
        }
        return between[between.length - 1];
    }
}
