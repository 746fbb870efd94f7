package dev.dormouse.stories.bench;

import java.io.IOException;
import java.util.Locale;

/** How Dormouse's costs grow: the wake pass in a town, and everything at ten times the size. */
final class Scaling {
    private final BenchmarkRunner runner;
    private final Report report;
    private boolean inGrowthTable;

    Scaling(BenchmarkRunner runner, Report report) {
        this.runner = runner;
        this.report = report;
    }

    void town() throws IOException {
        report.table(
                "Flows",
                "Conditions",
                "Cells written",
                "Flows woken",
                "Precise tick",
                "Checks",
                "Coarse tick",
                "Checks");
        tick("town", 100_000, 1000, 10);
        tick("town", 1_000_000, 1000, 10);
        tick("town", 100_000, 10_000, 10);
        tick("town", 100_000, 1000, 100);
        tick("market", 100_000, 1000, 10);
        tick("market", 100_000, 1000, 100);
    }

    private void tick(String kind, int flows, int conditions, int writes) throws IOException {
        String story = kind + "-" + conditions;
        Measurement precise = runner.oursShortened(Job.of(Task.PRECISE_TICK, story, flows, writes));
        Measurement coarse = runner.oursShortened(Job.of(Task.COARSE_TICK, story, flows, writes));
        if (precise.summary().choices() != coarse.summary().choices()) {
            throw new IOException("a precise and a coarse pass woke different numbers of flows in " + story);
        }
        report.row(
                NumberFormats.number(flows),
                NumberFormats.number(conditions),
                NumberFormats.number(writes),
                count(precise.summary().choices()),
                NumberFormats.time(precise.nanos()),
                count(precise.summary().lines()),
                NumberFormats.time(coarse.nanos()),
                count(coarse.summary().lines()));
    }

    private static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Part of the table of {@link #growth}, which can be asked for alone. */
    void web() throws IOException {
        growthTable();
        compare(
                "Start to wait on 30,000 conditions that each reach 30,000 functions",
                Job.of(Task.FIRST_WAITS, "web-3000", 3000),
                Job.of(Task.FIRST_WAITS, "web-30000", 30_000));
    }

    private void growthTable() {
        if (!inGrowthTable) {
            report.table("Work", "At a tenth of the size", "At full size", "Growth");
            inGrowthTable = true;
        }
    }

    void growth() throws IOException {
        growthTable();
        ofStory("Compile a 10 MB story", Task.COMPILE, "novel", 10);
        ofStory("Infer its rows", Task.INFER_ROWS, "novel", 10);
        ofStory("Load its compiled file", Task.READ_PROGRAM, "novel", 10);
        ofStory("Compile 100,000 globals", Task.COMPILE, "globals", 100_000);
        ofStory("Start, and write each of them", Task.PLAY, "globals", 100_000);
        ofStory("Compile a chain of 5,000 calls", Task.COMPILE, "chain", 5000);
        ofStory("Run it", Task.PLAY, "chain", 5000);
        ofStory("Pass through 20,000 knots, each with its own temp", Task.PLAY, "journey", 20_000);

        ofFlows("Save 100,000 sleepers", Task.SAVE, "called", 100_000);
        ofFlows("Load them", Task.LOAD, "called", 100_000);
        ofFlows("Spawn and finish 1,000,000 flows", Task.ERRANDS, "errands", 1_000_000);
        double small = (double)
                runner.oursShortened(Job.of(Task.ERRANDS, "errands", 100_000)).heapBytes();
        double large = (double)
                runner.oursShortened(Job.of(Task.ERRANDS, "errands", 1_000_000)).heapBytes();
        report.row(
                "Heap held after that",
                NumberFormats.bytes(small),
                NumberFormats.bytes(large),
                NumberFormats.ratio(large / small));
    }

    void picks() throws IOException {
        growthTable();
        ofStory("Stop at 5,000 choices in a knot with 5,000 temps", Task.PLAY, "inventory", 5000);
        row(
                "`dormouse play`: 10,000 picks in a story of 10,000 variables",
                runner.playCommand("ledger-1000"),
                runner.playCommand("ledger-10000"));
    }

    private void ofStory(String work, Task task, String kind, int size) throws IOException {
        compare(work, Job.of(task, kind + "-" + size / 10), Job.of(task, kind + "-" + size));
    }

    private void ofFlows(String work, Task task, String story, int size) throws IOException {
        compare(work, Job.of(task, story, size / 10), Job.of(task, story, size));
    }

    private void compare(String work, Job smallJob, Job largeJob) throws IOException {
        double small = runner.oursShortened(smallJob).nanos();
        double large = runner.oursShortened(largeJob).nanos();
        row(work, small, large);
    }

    private void row(String work, double small, double large) {
        report.row(work, NumberFormats.time(small), NumberFormats.time(large), NumberFormats.ratio(large / small));
    }
}
