package dev.dormouse.stories.bench;

/** How long a job warms up, and how it is then timed. A round lasts for at least one run. */
record Schedule(int warmUpMillis, int rounds, int roundMillis, int coldStarts) {
    static final Schedule FULL = new Schedule(3000, 5, 500, 15);
    static final Schedule QUICK = new Schedule(1000, 1, 500, 3);

    /** For the many jobs of which only the growth matters. */
    Schedule shortened() {
        return new Schedule(Math.min(warmUpMillis, 2000), Math.min(rounds, 3), roundMillis, coldStarts);
    }

    /** For work that takes seconds, and so is warm after one run. */
    Schedule forSlowWork() {
        return new Schedule(0, Math.min(rounds, 3), roundMillis, coldStarts);
    }
}
