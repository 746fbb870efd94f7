package dev.dormouse.stories.bench;

import java.io.PrintStream;
import java.util.Collections;

/** Prints Markdown tables a row at a time, so that a failure loses nothing that was measured. */
final class Report {
    private final PrintStream out;
    private String[] heading;

    Report(PrintStream out) {
        this.out = out;
    }

    /** The heading waits for a row, as all of a table's rows may have been left out. */
    void table(String... columns) {
        heading = columns;
    }

    void row(String... cells) {
        if (heading != null) {
            out.println();
            print(heading);
            print(Collections.nCopies(heading.length, "---").toArray(String[]::new));
            heading = null;
        }
        print(cells);
    }

    private void print(String... cells) {
        out.println("| " + String.join(" | ", cells) + " |");
    }
}
