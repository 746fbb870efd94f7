package dev.dormouse.stories.bench;

import java.io.IOException;
import java.util.Collection;
import java.util.Map;

/** The table of what a tick costs for each {@link WaitShape}, beside peers that poll. */
final class WaitCosts {
    private static final int FEW = 1000;
    private static final int MANY = 100_000;

    private WaitCosts() {}

    static void measure(Collection<WaitShape> shapes, BenchmarkRunner runner, Report report) throws IOException {
        report.table("Wait", "1,000 flows", "100,000 flows", "Growth", "inkjs, 1,000 flows", "blade-ink, 1,000 flows");
        for (WaitShape shape : shapes) {
            Map<Implementation, Measurement> few = runner.allShortened(Job.of(Task.IDLE, shape.story(), FEW));
            double ours = few.get(Implementation.DORMOUSE).nanos();
            double many =
                    runner.oursShortened(Job.of(Task.IDLE, shape.story(), MANY)).nanos();
            Measurement blade = few.get(Implementation.BLADE_INK);
            report.row(
                    shape.title,
                    NumberFormats.time(ours),
                    NumberFormats.time(many),
                    NumberFormats.ratio(many / ours),
                    NumberFormats.time(few.get(Implementation.INKJS).nanos()),
                    blade == null ? "–" : NumberFormats.time(blade.nanos()));
        }
    }
}
