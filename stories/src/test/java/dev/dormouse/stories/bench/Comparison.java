package dev.dormouse.stories.bench;

import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;

/** The rows that have a target: Dormouse beside its peers, and beside itself at another size. */
final class Comparison {
    private static final String INTERCEPT = "the-intercept";
    private static final int CROWD = 10_000;
    private static final int MILLION = 1_000_000;
    private static final String NOT_MEASURED = "–";

    /** How many times better than each peer Dormouse must be. */
    private record Lead(int overInkjs, int overBladeInk) {
        static final Lead AHEAD = new Lead(1, 1);

        @Override
        public String toString() {
            String blade = overBladeInk > 1 ? ", " + overBladeInk + " × blade-ink" : "";
            return equals(AHEAD) ? "faster than both" : Figures.ratio(overInkjs) + " inkjs" + blade;
        }
    }

    private final Lab lab;
    private final Report report;

    Comparison(Lab lab, Report report) {
        this.lab = lab;
        this.report = report;
        report.table("Work", "Dormouse", "inkjs", "blade-ink", "× inkjs", "× blade-ink", "Target", "Met");
    }

    void intercept() throws IOException {
        Job job = Job.of(Task.PLAY, INTERCEPT);
        Map<Engine, Double> nanos = figures(job, Measurement::nanos);
        DoubleFunction<String> rate = time -> Figures.number(Picks.RANDOM_PLAYTHROUGHS * 1e9 / time) + "/s";
        race("Playthroughs of *The Intercept*, by `nextLine`", nanos, rate, new Lead(25, 7));
        nanos.put(
                Engine.DORMOUSE, lab.ours(Job.of(Task.PLAY_BY_TURNS, INTERCEPT)).nanos());
        race("The same by `nextLines`", nanos, rate, new Lead(25, 7));
        double perLine = lab.ours(job).allocatedBytes()
                / (double) lab.ours(job).summary().lines();
        alone("Allocated for each line, by `nextLine`", Figures.bytes(perLine), "under 500 B", perLine < 500);
    }

    void fib() throws IOException {
        race("Recursive `fib(24)`", Job.of(Task.PLAY, "fib"), new Lead(150, 1));
    }

    void hanoi() throws IOException {
        race("`hanoi-10`, solved in 1,023 moves", Job.of(Task.PLAY, "hanoi-10"), new Lead(80, 1));
    }

    void crucible() throws IOException {
        race("`crucible-8`", Job.of(Task.PLAY, "crucible-8"), new Lead(80, 1));
    }

    void compile() throws IOException {
        race("Compile *The Intercept*", Job.of(Task.COMPILE, INTERCEPT), Lead.AHEAD);
    }

    void coldStart() throws IOException {
        race("Launch to its first line, from source", lab.coldStarts(INTERCEPT, true), Figures::time, Lead.AHEAD);
        race("The same from a compiled file", lab.coldStarts(INTERCEPT, false), Figures::time, Lead.AHEAD);
    }

    void saves() throws IOException {
        race("Save in the middle of it", Job.of(Task.SAVE, INTERCEPT), Lead.AHEAD);
        race("Load that save", Job.of(Task.LOAD, INTERCEPT), Lead.AHEAD);
    }

    void idle() throws IOException {
        Job job = Job.of(Task.IDLE, "called", CROWD);
        race("A tick that concerns none of 10,000 flows", job, new Lead(10_000, 1));
        double few = lab.ours(Job.of(Task.IDLE, "called", 1000)).nanos();
        Measurement many = lab.ours(Job.of(Task.IDLE, "called", MILLION));
        alone(
                "That tick at 1,000 and 1,000,000 flows",
                Figures.time(few) + ", " + Figures.time(many.nanos()),
                "within 1.5 ×",
                many.nanos() <= 1.5 * few);
        // JMH's own few allocations are spread over millions of ticks.
        alone("Allocated by that tick", Figures.bytes(many.allocatedBytes()), "none", many.allocatedBytes() < 0.5);
    }

    void heap() throws IOException {
        weigh("Heap for a parked flow", "sleepers");
        weigh("The same, with its own captured value", "called");
    }

    void turns() throws IOException {
        Job job = Job.of(Task.TURNS, "patrol", CROWD);
        race("One short turn for each of 10,000 flows", job, new Lead(1000, 1));
        double few = lab.ours(job).nanos() / CROWD;
        double many = lab.ours(Job.of(Task.TURNS, "patrol", MILLION)).nanos() / MILLION;
        alone(
                "One such turn at 10,000 and 1,000,000 flows",
                Figures.time(few) + ", " + Figures.time(many),
                "linear: within 2 ×",
                many <= 2 * few);
    }

    private Map<Engine, Double> figures(Job job, ToDoubleFunction<Measurement> figure) throws IOException {
        Map<Engine, Double> figures = new EnumMap<>(Engine.class);
        lab.all(job).forEach((engine, measured) -> figures.put(engine, figure.applyAsDouble(measured)));
        return figures;
    }

    private void weigh(String work, String story) throws IOException {
        Map<Engine, Double> bytes =
                figures(Job.of(Task.PARK, story, CROWD), measured -> (double) measured.heapBytes() / CROWD);
        row(work, bytes, Figures::bytes, "256 B", bytes.get(Engine.DORMOUSE) <= 256);
    }

    private void race(String work, Job job, Lead lead) throws IOException {
        race(work, figures(job, Measurement::nanos), Figures::time, lead);
    }

    private void race(String work, Map<Engine, Double> nanos, DoubleFunction<String> format, Lead lead) {
        double ours = nanos.get(Engine.DORMOUSE);
        boolean met = nanos.get(Engine.INKJS) > lead.overInkjs() * ours
                && nanos.getOrDefault(Engine.BLADE_INK, Double.MAX_VALUE) > lead.overBladeInk() * ours;
        row(work, nanos, format, lead.toString(), met);
    }

    private void row(
            String work, Map<Engine, Double> costs, DoubleFunction<String> format, String target, boolean met) {
        double ours = costs.get(Engine.DORMOUSE);
        Double blade = costs.get(Engine.BLADE_INK);
        report.row(
                work,
                format.apply(ours),
                format.apply(costs.get(Engine.INKJS)),
                blade == null ? NOT_MEASURED : format.apply(blade),
                Figures.number(costs.get(Engine.INKJS) / ours),
                blade == null ? NOT_MEASURED : Figures.number(blade / ours),
                target,
                verdict(met));
    }

    private void alone(String work, String figure, String target, boolean met) {
        report.row(work, figure, "", "", "", "", target, verdict(met));
    }

    private static String verdict(boolean met) {
        return met ? "yes" : "**no**";
    }
}
