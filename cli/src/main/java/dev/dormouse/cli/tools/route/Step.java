package dev.dormouse.cli.tools.route;

import java.util.List;

/**
 * One line of a route.
 *
 * @param line counted from 1; 0 if it is not from a file
 */
public record Step(Kind kind, String text, int line) {
    /** Picks by number, for a choice that its text does not tell from another. */
    static final String PICK = ":pick";

    /** What a line is, by its first character. */
    public enum Kind {
        SAID(""),
        OFFERED("*"),
        NOT_SAID("!"),
        HOLDS("?"),
        INPUT(">");

        final String mark;

        Kind(String mark) {
            this.mark = mark;
        }
    }

    /** Takes a command of the player, with its colon. */
    public static Step command(String command) {
        return new Step(Kind.INPUT, command, 0);
    }

    /** Picks the choice at this index: by its text, if that will do. */
    public static Step pick(List<String> choices, int index) {
        String text = choices.get(index);
        boolean usable = !text.isBlank()
                && text.equals(text.strip())
                && text.lines().count() == 1
                && choices.indexOf(text) == index;
        if (!usable) {
            return command(PICK + " " + (index + 1));
        }
        return new Step(Kind.INPUT, text.startsWith(":") || text.startsWith("\\") ? "\\" + text : text, 0);
    }

    /** Reads a line that is not blank, a comment or a setting. */
    static Step parse(String source, int line) {
        for (Kind kind : Kind.values()) {
            if (kind != Kind.SAID && source.startsWith(kind.mark)) {
                return new Step(kind, source.substring(1).strip(), line);
            }
        }
        return new Step(Kind.SAID, unescape(source), line);
    }

    static String unescape(String text) {
        return text.startsWith("\\") ? text.substring(1) : text;
    }

    /** As it is written in a route. */
    public String source() {
        if (kind != Kind.SAID) {
            return kind.mark + " " + text;
        }
        return text.startsWith("//") || "*!?>@\\".indexOf(text.charAt(0)) >= 0 ? "\\" + text : text;
    }
}
