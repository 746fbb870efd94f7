package dev.dormouse.stories.wakes;

import net.jqwik.api.statistics.Statistics;

/** Keeps a property from passing on scenarios in which nothing happens. */
final class Coverage {
    private Coverage() {}

    /** Call once for each case. The property fails unless the thing happened in enough of them. */
    static void require(String what, boolean happened, int leastPercent) {
        Statistics.label(what)
                .collect(happened)
                .coverage(coverage -> coverage.check(true).percentage(percent -> percent >= leastPercent));
    }
}
