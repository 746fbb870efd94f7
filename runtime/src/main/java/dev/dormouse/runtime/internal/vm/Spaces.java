package dev.dormouse.runtime.internal.vm;

/** Ink's rules for spaces and tabs. */
public final class Spaces {
    private Spaces() {}

    static boolean isSpace(char c) {
        return c == ' ' || c == '\t';
    }

    public static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (end > start && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /** Collapses each run of spaces and tabs into one space, and drops those at either end of a line. */
    public static String normalize(String text) {
        if (!text.contains("  ") && text.indexOf('\t') < 0 && text.indexOf('\n') < 0) {
            return trim(text);
        }
        StringBuilder normalized = new StringBuilder(text.length());
        boolean pendingSpace = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (isSpace(c)) {
                pendingSpace = normalized.length() > 0 && normalized.charAt(normalized.length() - 1) != '\n';
            } else {
                if (pendingSpace && c != '\n') {
                    normalized.append(' ');
                }
                normalized.append(c);
                pendingSpace = false;
            }
        }
        return normalized.toString();
    }
}
