package dev.dormouse.compiler.internal.marks;

import java.util.Locale;

/** The words that may follow {@code #@}, and where each belongs. */
enum Mark {
    LOCAL("on the line above a `VAR`, or at the top of a knot"),
    PLAYER("at the top of a knot"),
    PRIORITY("on the line above a `VAR`"),
    SECRET("on the line above a `VAR`"),
    COUNTDOWN("on the line above a `VAR`"),
    HOST("on the line above a `VAR`");

    private final String home;

    Mark(String home) {
        this.home = home;
    }

    /** As it stands after the {@code #}. */
    String word() {
        return "@" + name().toLowerCase(Locale.ROOT);
    }

    String home() {
        return home;
    }
}
