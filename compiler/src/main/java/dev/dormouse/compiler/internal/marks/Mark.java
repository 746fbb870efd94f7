package dev.dormouse.compiler.internal.marks;

import dev.dormouse.compiler.internal.names.Origin;
import java.util.Locale;

/** The words that may follow {@code #@}. The compiler and the importer both work from these entries. */
public enum Mark {
    LOCAL(Origin.FIRST_RELEASE, Placement.VARIABLE_OR_KNOT, ""),
    PLAYER(Origin.FIRST_RELEASE, Placement.KNOT, ""),
    PRIORITY(Origin.FIRST_RELEASE, Placement.VARIABLE, "N"),
    SECRET(Origin.FIRST_RELEASE, Placement.VARIABLE, ""),
    COUNTDOWN(Origin.FIRST_RELEASE, Placement.VARIABLE, ""),
    HOST(Origin.FIRST_RELEASE, Placement.VARIABLE, ""),
    TABLE(Origin.LATER_RELEASE, Placement.VARIABLE, ""),
    SHOWN(Origin.LATER_RELEASE, Placement.VARIABLE, ""),
    TO(Origin.LATER_RELEASE, Placement.LINE, "channels"),
    OTHERS(Origin.LATER_RELEASE, Placement.LINE, "");

    /** Where a mark may be written. */
    enum Placement {
        VARIABLE("on the line above a `VAR`"),
        KNOT("at the top of a knot"),
        LINE("on a line of text"),
        VARIABLE_OR_KNOT("on the line above a `VAR`, or at the top of a knot");

        final String description;

        Placement(String description) {
            this.description = description;
        }
    }

    private final Origin origin;
    private final Placement placement;

    /** What messages call the text after the word; empty if the mark takes none. */
    private final String parameter;

    Mark(Origin origin, Placement placement, String parameter) {
        this.origin = origin;
        this.placement = placement;
        this.parameter = parameter;
    }

    public Origin origin() {
        return origin;
    }

    /** Its spelling after the {@code #}, such as {@code @local}. */
    public String word() {
        return "@" + name().toLowerCase(Locale.ROOT);
    }

    Placement placement() {
        return placement;
    }

    /** Where it may be written, such as "at the top of a knot". */
    public String describePlacement() {
        return placement.description;
    }

    boolean takesArgument() {
        return !parameter.isEmpty();
    }

    /** An example of the whole tag, with its parameter. */
    public String usage() {
        return "#" + word() + (takesArgument() ? " " + parameter : "");
    }
}
