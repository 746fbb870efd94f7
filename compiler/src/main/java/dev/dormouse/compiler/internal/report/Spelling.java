package dev.dormouse.compiler.internal.report;

import java.util.Locale;

/** Tells a slip of the fingers from a different word. */
public final class Spelling {
    /** The distance between words that are not alike. */
    public static final int UNLIKE = Integer.MAX_VALUE;

    private static final int LONGEST_WORD = 100;
    private static final int LETTERS_PER_SLIP = 3;
    private static final int MOST_SLIPS = 3;

    private Spelling() {}

    /** How many letters were added, dropped, changed or swapped, whatever their case; or {@link #UNLIKE}. */
    public static int distance(String written, String known) {
        int allowed = Math.min(MOST_SLIPS, Math.max(written.length(), known.length()) / LETTERS_PER_SLIP);
        if (Math.abs(written.length() - known.length()) > allowed || written.length() > LONGEST_WORD) {
            return UNLIKE;
        }
        int slips = slips(written.toLowerCase(Locale.ROOT), known.toLowerCase(Locale.ROOT));
        return slips <= allowed ? slips : UNLIKE;
    }

    private static int slips(String a, String b) {
        int[][] between = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    between[i][j] = i + j;
                    continue;
                }
                int changed = between[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                between[i][j] = Math.min(changed, 1 + Math.min(between[i - 1][j], between[i][j - 1]));
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    between[i][j] = Math.min(between[i][j], between[i - 2][j - 2] + 1);
                }
            }
        }
        return between[a.length()][b.length()];
    }
}
