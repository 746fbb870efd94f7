package dev.dormouse.stories.bench;

import java.util.function.Consumer;

/**
 * A job that is ready to run on one engine.
 *
 * @param run what is timed, again and again
 * @param prove follows one untimed run, and shows what that run left behind
 */
record Work(Consumer<Receipt> run, Consumer<Receipt> prove) {
    Work(Consumer<Receipt> run) {
        this(run, receipt -> {});
    }

    Receipt.Summary audit() {
        Receipt receipt = new Receipt(true);
        run.accept(receipt);
        prove.accept(receipt);
        return receipt.summary();
    }
}
