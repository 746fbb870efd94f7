package dev.dormouse.cli.tools.inspect;

import dev.dormouse.runtime.Location;
import java.util.Locale;

/** Formats numbers and source locations for the writers' tools. */
public final class Wording {
    private Wording() {}

    public static String number(int number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** As in "1 run" and "2,000 runs". */
    public static String count(int number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** The file and line, or the knot where there are no lines. */
    public static String line(Location at) {
        if (at.line() > 0) {
            return at.file() + ":" + at.line();
        }
        return at.knot().isEmpty() ? at.file() : at.knot();
    }

    /** The file and line, with the knot. */
    public static String lineAndKnot(Location at) {
        return at.line() > 0 && !at.knot().isEmpty() ? line(at) + " in " + at.knot() : line(at);
    }

    public static String shorten(String text, int characters) {
        return text.codePointCount(0, text.length()) <= characters
                ? text
                : text.substring(0, text.offsetByCodePoints(0, characters - 3)) + "...";
    }
}
