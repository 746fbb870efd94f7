package dev.dormouse.stories.bench;

import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;

/** The table that compares Dormouse with its peers, and with itself at another size. */
final class Comparison {
    private static final String INTERCEPT = "the-intercept";
    private static final int CROWD = 10_000;
    private static final int MILLION = 1_000_000;
    private static final String NOT_MEASURED = "–";

    private final Lab lab;
    private final Report report;

    Comparison(Lab lab, Report report) {
        this.lab = lab;
        this.report = report;
        report.table("Work", "Dormouse", "inkjs", "blade-ink", "× inkjs", "× blade-ink");
    }

    void intercept() throws IOException {
        Job job = Job.of(Task.PLAY, INTERCEPT);
        Map<Engine, Double> nanos = figures(job, Measurement::nanos);
        DoubleFunction<String> rate = time -> Figures.number(Picks.RANDOM_PLAYTHROUGHS * 1e9 / time) + "/s";
        row("Playthroughs of *The Intercept*, by `nextLine`", nanos, rate);
        nanos.put(
                Engine.DORMOUSE, lab.ours(Job.of(Task.PLAY_BY_TURNS, INTERCEPT)).nanos());
        row("The same by `nextLines`", nanos, rate);
        double perLine = lab.ours(job).allocatedBytes()
                / (double) lab.ours(job).summary().lines();
        alone("Allocated for each line, by `nextLine`", Figures.bytes(perLine));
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
        row("Launch to its first line, from source", lab.coldStarts(INTERCEPT, true), Figures::time);
        row("The same from a compiled file", lab.coldStarts(INTERCEPT, false), Figures::time);
    }

    void saves() throws IOException {
        time("Save in the middle of it", Job.of(Task.SAVE, INTERCEPT));
        time("Load that save", Job.of(Task.LOAD, INTERCEPT));
    }

    void idle() throws IOException {
        Job job = Job.of(Task.IDLE, "called", CROWD);
        time("A tick that wakes none of 10,000 sleeping flows", job);
        double few = lab.ours(Job.of(Task.IDLE, "called", 1000)).nanos();
        Measurement many = lab.ours(Job.of(Task.IDLE, "called", MILLION));
        alone("That tick at 1,000 and 1,000,000 flows", Figures.time(few) + ", " + Figures.time(many.nanos()));
        // JMH's own few allocations are spread over millions of ticks.
        alone("Allocated by that tick", Figures.bytes(many.allocatedBytes()));
    }

    void heap() throws IOException {
        weigh("Heap for a sleeping flow", "sleepers");
        weigh("The same, with its own captured value", "called");
    }

    void turns() throws IOException {
        Job job = Job.of(Task.TURNS, "patrol", CROWD);
        time("One short turn for each of 10,000 flows", job);
        double few = lab.ours(job).nanos() / CROWD;
        double many = lab.ours(Job.of(Task.TURNS, "patrol", MILLION)).nanos() / MILLION;
        alone("One such turn at 10,000 and 1,000,000 flows", Figures.time(few) + ", " + Figures.time(many));
    }

    private Map<Engine, Double> figures(Job job, ToDoubleFunction<Measurement> figure) throws IOException {
        Map<Engine, Double> figures = new EnumMap<>(Engine.class);
        lab.all(job).forEach((engine, measured) -> figures.put(engine, figure.applyAsDouble(measured)));
        return figures;
    }

    private void weigh(String work, String story) throws IOException {
        Map<Engine, Double> bytes =
                figures(Job.of(Task.PARK, story, CROWD), measured -> (double) measured.heapBytes() / CROWD);
        row(work, bytes, Figures::bytes);
    }

    private void time(String work, Job job) throws IOException {
        row(work, figures(job, Measurement::nanos), Figures::time);
    }

    private void row(String work, Map<Engine, Double> costs, DoubleFunction<String> format) {
        double ours = costs.get(Engine.DORMOUSE);
        Double blade = costs.get(Engine.BLADE_INK);
        report.row(
                work,
                format.apply(ours),
                format.apply(costs.get(Engine.INKJS)),
                blade == null ? NOT_MEASURED : format.apply(blade),
                Figures.number(costs.get(Engine.INKJS) / ours),
                blade == null ? NOT_MEASURED : Figures.number(blade / ours));
    }

    private void alone(String work, String figure) {
        report.row(work, figure, "", "", "", "");
    }
}
