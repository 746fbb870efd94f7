package dev.dormouse.stories.bench;

/** How long a job warms up, and how it is then timed. A round lasts for at least one run. */
record TimingPlan(int warmUpMillis, int rounds, int roundMillis, int coldStarts) {
    /** On two cores, Java's optimising compiler needs most of this warm-up to finish with a whole story's code. */
    static final TimingPlan FULL = new TimingPlan(10_000, 5, 500, 15);

    static final TimingPlan QUICK = new TimingPlan(1000, 1, 500, 3);

    /** For the many jobs of which only the growth matters. */
    TimingPlan shortened() {
        return new TimingPlan(Math.min(warmUpMillis, 2000), Math.min(rounds, 3), roundMillis, coldStarts);
    }

    /** For work that takes seconds, and so is warm after one run. */
    TimingPlan forSlowWork() {
        return new TimingPlan(0, Math.min(rounds, 3), roundMillis, coldStarts);
    }
}
