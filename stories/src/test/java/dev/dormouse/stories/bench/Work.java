package dev.dormouse.stories.bench;

import java.util.function.Consumer;

/**
 * A job that is ready to run on one engine.
 *
 * @param run what is timed, again and again
 * @param verify runs after one untimed run, and outputs that run's result so that engines can be compared
 */
record Work(Consumer<OutputSink> run, Consumer<OutputSink> verify) {
    Work(Consumer<OutputSink> run) {
        this(run, sink -> {});
    }

    OutputSink.Summary audit() {
        OutputSink sink = new OutputSink(true);
        run.accept(sink);
        verify.accept(sink);
        return sink.summary();
    }
}
