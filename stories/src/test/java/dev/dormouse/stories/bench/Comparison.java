package dev.dormouse.stories.bench;

import dev.dormouse.stories.bench.BenchmarkRunner.StoryForm;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;

/** The table that compares Dormouse with its peers, and with itself at another size. */
final class Comparison {
    private static final String INTERCEPT = "the-intercept";
    private static final int FLOWS = 10_000;
    private static final int MILLION = 1_000_000;
    private static final String NOT_MEASURED = "–";

    private final BenchmarkRunner runner;
    private final Report report;

    Comparison(BenchmarkRunner runner, Report report) {
        this.runner = runner;
        this.report = report;
        report.table("Work", "Dormouse", "inkjs", "blade-ink", "× inkjs", "× blade-ink");
    }

    void intercept() throws IOException {
        Job job = Job.of(Task.PLAY, INTERCEPT);
        Map<Implementation, Double> nanos = figures(job, Measurement::nanos);
        DoubleFunction<String> rate = time -> NumberFormats.number(Picks.RANDOM_PLAYTHROUGHS * 1e9 / time) + "/s";
        row("Playthroughs of *The Intercept*, by `nextLine`", nanos, rate);
        nanos.put(
                Implementation.DORMOUSE,
                runner.ours(Job.of(Task.PLAY_BY_TURNS, INTERCEPT)).nanos());
        row("The same by `nextLines`", nanos, rate);
        double perLine = runner.ours(job).allocatedBytes()
                / (double) runner.ours(job).summary().lines();
        rowWithoutPeers("Allocated for each line, by `nextLine`", NumberFormats.bytes(perLine));
    }

    void fib() throws IOException {
        time("Recursive `fib(24)`", Job.of(Task.PLAY, "fib"));
    }

    void hanoi() throws IOException {
        time("`hanoi-10`, solved in 1,023 moves", Job.of(Task.PLAY, "hanoi-10"));
    }

    void crucible() throws IOException {
        time("`crucible-8`", Job.of(Task.PLAY, "crucible-8"));
    }

    void compile() throws IOException {
        time("Compile *The Intercept*", Job.of(Task.COMPILE, INTERCEPT));
    }

    void coldStart() throws IOException {
        row(
                "Launch to its first line, from source",
                runner.coldStarts(INTERCEPT, StoryForm.SOURCE),
                NumberFormats::time);
        row("The same from a compiled file", runner.coldStarts(INTERCEPT, StoryForm.COMPILED), NumberFormats::time);
        row("The same from ink's JSON", runner.coldStarts(INTERCEPT, StoryForm.INK_JSON), NumberFormats::time);
    }

    void saves() throws IOException {
        time("Save in the middle of it", Job.of(Task.SAVE, INTERCEPT));
        time("Load that save", Job.of(Task.LOAD, INTERCEPT));
    }

    void idle() throws IOException {
        Job job = Job.of(Task.IDLE, "called", FLOWS);
        time("A tick that wakes none of 10,000 sleeping flows", job);
        double few = runner.ours(Job.of(Task.IDLE, "called", 1000)).nanos();
        Measurement many = runner.ours(Job.of(Task.IDLE, "called", MILLION));
        rowWithoutPeers(
                "That tick at 1,000 and 1,000,000 flows",
                NumberFormats.time(few) + ", " + NumberFormats.time(many.nanos()));
        // JMH's own few allocations are spread over millions of ticks.
        rowWithoutPeers("Allocated by that tick", NumberFormats.bytes(many.allocatedBytes()));
    }

    void heap() throws IOException {
        measureHeap("Heap for a sleeping flow", "sleepers");
        measureHeap("The same, with its own captured value", "called");
        measureHeap("The same, with its own threshold", WaitShape.THRESHOLD.story());
    }

    void turns() throws IOException {
        Job job = Job.of(Task.TURNS, "patrol", FLOWS);
        time("One short turn for each of 10,000 flows", job);
        double few = runner.ours(job).nanos() / FLOWS;
        double many = runner.ours(Job.of(Task.TURNS, "patrol", MILLION)).nanos() / MILLION;
        rowWithoutPeers(
                "One such turn at 10,000 and 1,000,000 flows",
                NumberFormats.time(few) + ", " + NumberFormats.time(many));
    }

    private Map<Implementation, Double> figures(Job job, ToDoubleFunction<Measurement> figure) throws IOException {
        Map<Implementation, Double> figures = new EnumMap<>(Implementation.class);
        runner.all(job).forEach((engine, measured) -> figures.put(engine, figure.applyAsDouble(measured)));
        return figures;
    }

    private void measureHeap(String work, String story) throws IOException {
        Map<Implementation, Double> bytes =
                figures(Job.of(Task.PARK, story, FLOWS), measured -> (double) measured.heapBytes() / FLOWS);
        row(work, bytes, NumberFormats::bytes);
    }

    private void time(String work, Job job) throws IOException {
        row(work, figures(job, Measurement::nanos), NumberFormats::time);
    }

    private void row(String work, Map<Implementation, Double> costs, DoubleFunction<String> format) {
        double ours = costs.get(Implementation.DORMOUSE);
        Double blade = costs.get(Implementation.BLADE_INK);
        report.row(
                work,
                format.apply(ours),
                format.apply(costs.get(Implementation.INKJS)),
                blade == null ? NOT_MEASURED : format.apply(blade),
                NumberFormats.number(costs.get(Implementation.INKJS) / ours),
                blade == null ? NOT_MEASURED : NumberFormats.number(blade / ours));
    }

    private void rowWithoutPeers(String work, String figure) {
        report.row(work, figure, "", "", "", "");
    }
}
