package dev.dormouse.cli.tools.explore;

import dev.dormouse.runtime.Fault;
import java.util.List;

/**
 * Something wrong with a story, and how to see it.
 *
 * @param runs how many runs showed it
 * @param script the lines to give to {@code play}, started with that seed
 */
record Finding(Category category, Fault fault, int runs, int seed, List<String> script) {
    /** The headings of the report. */
    enum Category {
        ERROR("error", "Runtime errors"),
        DEAD_END("deadEnd", "Dead ends"),
        ENDLESS_SLEEP("endlessSleep", "Flows that sleep for ever"),
        WARNING("warning", "Warnings");

        final String key;
        final String heading;

        Category(String key, String heading) {
            this.key = key;
            this.heading = heading;
        }
    }

    boolean isFault() {
        return category != Category.WARNING;
    }
}
