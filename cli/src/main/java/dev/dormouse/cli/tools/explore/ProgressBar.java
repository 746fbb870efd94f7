package dev.dormouse.cli.tools.explore;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.tools.inspect.Wording;

/** Draws over one line of standard error, and leaves it blank. It needs nothing of a terminal but a carriage return. */
public final class ProgressBar implements Explorer.Progress, AutoCloseable {
    private static final int CELLS = 30;

    private final Console console;
    private int percent = -1;
    private int drawnLength;

    public ProgressBar(Console console) {
        this.console = console;
    }

    @Override
    public void show(double fraction, int runs) {
        if ((int) (100 * fraction) != percent) {
            percent = (int) (100 * fraction);
            int filled = (int) (CELLS * fraction);
            String bar = "[" + "#".repeat(filled) + "-".repeat(CELLS - filled) + "] " + percent + "%  "
                    + Wording.count(runs, "run");
            console.printError("\r" + bar);
            drawnLength = bar.length();
        }
    }

    @Override
    public void close() {
        if (drawnLength > 0) {
            console.printError("\r" + " ".repeat(drawnLength) + "\r");
        }
    }
}
