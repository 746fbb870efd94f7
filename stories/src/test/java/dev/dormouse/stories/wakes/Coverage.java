package dev.dormouse.stories.wakes;

import java.util.function.Consumer;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsCoverage;

/** Keeps a property from passing on scenarios in which nothing happens. */
public final class Coverage {
    /** jqwik keeps each check that equals no earlier one, so a lambda for each case would take quadratic time. */
    private record Share(int leastPercent) implements Consumer<StatisticsCoverage> {
        @Override
        public void accept(StatisticsCoverage coverage) {
            coverage.check(true).percentage(percent -> percent >= leastPercent);
        }
    }

    private Coverage() {}

    /** Call once for each case. The property fails unless the thing happened in enough of them. */
    public static void require(String what, boolean happened, int leastPercent) {
        Statistics.label(what).collect(happened).coverage(new Share(leastPercent));
    }
}
