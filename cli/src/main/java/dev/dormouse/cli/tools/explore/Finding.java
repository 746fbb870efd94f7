package dev.dormouse.cli.tools.explore;

import dev.dormouse.cli.console.Problem;
import dev.dormouse.runtime.Fault;
import java.util.List;

/**
 * Something wrong with a story, and how to see it.
 *
 * @param runs how many runs showed it; 0 for something that no run reached, which has no script
 * @param script the lines to give to {@code play}, started with the seed of the inputs
 */
record Finding(Category category, Fault fault, int runs, RunScript inputs, List<String> script) {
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

    Problem problem() {
        if (runs == 0) {
            return Problem.warning(fault.code(), fault.message()).at(fault.location());
        }
        return isFault() ? Problem.error(fault) : Problem.warning(fault);
    }

    boolean isFault() {
        return category != Category.WARNING;
    }
}
