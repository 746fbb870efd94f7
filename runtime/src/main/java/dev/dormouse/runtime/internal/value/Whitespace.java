package dev.dormouse.runtime.internal.value;

import java.util.ArrayList;
import java.util.List;

/** Stands in for methods of {@code String} that not every platform can afford. */
public final class Whitespace {
    private Whitespace() {}

    /** As {@code text.split(" ", -1)}, which would bring a regex engine into the JavaScript runtime. */
    public static String[] splitAtSpaces(String text) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int space = text.indexOf(' '); space >= 0; space = text.indexOf(' ', start)) {
            parts.add(text.substring(start, space));
            start = space + 1;
        }
        parts.add(text.substring(start));
        return parts.toArray(new String[0]);
    }

    /** As {@code text.strip()}, which Android's API 26 lacks. */
    public static String strip(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        while (start < end && Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }
}
