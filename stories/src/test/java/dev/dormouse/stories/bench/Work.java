package dev.dormouse.stories.bench;

import java.util.function.Consumer;

/**
 * A job that is ready to run on one engine.
 *
 * @param run what is timed, again and again
 * @param prove follows one untimed run, and shows what that run left behind
 */
record Work(Consumer<OutputSink> run, Consumer<OutputSink> prove) {
    Work(Consumer<OutputSink> run) {
        this(run, receipt -> {});
    }

    OutputSink.Summary audit() {
        OutputSink receipt = new OutputSink(true);
        run.accept(receipt);
        prove.accept(receipt);
        return receipt.summary();
    }
}
