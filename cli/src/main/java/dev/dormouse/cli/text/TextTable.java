package dev.dormouse.cli.text;

import java.util.ArrayList;
import java.util.List;

/** Lines up rows of short texts in columns. */
public final class TextTable {
    private static final int GAP = 2;

    private final List<String[]> rows = new ArrayList<>();
    private final List<Integer> widths = new ArrayList<>();

    public void add(String... cells) {
        rows.add(cells);
        for (int column = 0; column < cells.length; column++) {
            if (column == widths.size()) {
                widths.add(0);
            }
            widths.set(column, Math.max(widths.get(column), cells[column].length()));
        }
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (String[] cells : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < cells.length; column++) {
                line.append(cells[column]).append(" ".repeat(widths.get(column) - cells[column].length() + GAP));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }
}
