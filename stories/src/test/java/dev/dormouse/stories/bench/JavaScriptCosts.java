package dev.dormouse.stories.bench;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** The JavaScript runtime's speed beside inkjs, both in Node, and its size. */
final class JavaScriptCosts {
    private JavaScriptCosts() {}

    static void measure(BenchmarkRunner runner, Report report) throws IOException {
        List<Measurement> times = runner.inNode(Job.of(Task.PLAY, "the-intercept"));
        double ours = times.get(0).nanos();
        double theirs = times.get(1).nanos();
        report.table("In Node", "Dormouse", "inkjs", "× inkjs");
        report.row(
                "Playthroughs of *The Intercept*, by `nextLine`",
                rate(ours),
                rate(theirs),
                NumberFormats.number(theirs / ours));

        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(zipped)) {
            Files.copy(runner.javaScriptModule(), out);
        }
        report.row("The module, gzipped", NumberFormats.bytes(zipped.size()), "", "");
    }

    private static String rate(double nanos) {
        return NumberFormats.number(Picks.RANDOM_PLAYTHROUGHS * 1e9 / nanos) + "/s";
    }
}
