package dev.dormouse.cli.tools.inspect;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.text.SafeText;
import dev.dormouse.cli.text.TextTable;
import dev.dormouse.compiler.internal.rows.ConditionReads;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Program;
import java.util.List;
import java.util.StringJoiner;

/**
 * Shows each condition over a table of what it reads. Long lists are cut, so that the output grows linearly with the
 * story.
 */
public final class RowsTable {
    private static final int CELLS_SHOWN = ConditionReads.CELL_LIMIT - 1;
    private static final int WRITERS_SHOWN = 12;

    private RowsTable() {}

    public static void print(Program program, String filter, Console console) {
        RowListing listing = new RowListing(program, filter);
        List<RowListing.Entry> conditions = listing.conditions();
        for (RowListing.Entry condition : conditions) {
            String source = condition.source().isEmpty() ? "" : ": " + condition.source();
            console.print(
                    SafeText.of(Wording.lineAndKnot(condition.location()) + ", " + condition.kind() + source) + "\n");
            console.print(String.join("\n", reads(listing, condition).lines()) + "\n\n");
        }
        console.print(Wording.count(conditions.size(), "condition") + ".\n");
    }

    private static TextTable reads(RowListing listing, RowListing.Entry condition) {
        TextTable table = new TextTable();
        int[] cells = listing.reads.firstCells(condition.index());
        for (int i = 0; i < Math.min(cells.length, CELLS_SHOWN); i++) {
            RowListing.Cell cell = listing.cell(cells[i]);
            String name = cell.local() ? cell.name() + " (local)" : cell.name();
            table.add("", "reads " + SafeText.of(name), SafeText.of(writers(cell)));
        }
        if (cells.length == 0) {
            table.add("", "reads nothing in the world");
        } else if (cells.length > CELLS_SHOWN) {
            table.add("", "and more", "(--json lists them all)");
        }
        return table;
    }

    private static String writers(RowListing.Cell cell) {
        StringJoiner lines = new StringJoiner(", ");
        String file = "";
        for (Location at : cell.writers().subList(0, Math.min(cell.writers().size(), WRITERS_SHOWN))) {
            lines.add(at.line() > 0 && at.file().equals(file) ? Integer.toString(at.line()) : Wording.line(at));
            file = at.file();
        }
        int more = cell.writers().size() - WRITERS_SHOWN;
        StringJoiner all = new StringJoiner(", and ", "written ", "").setEmptyValue("never written");
        cell.outsider().ifPresent(outsider -> all.add("by " + outsider.description()));
        if (!cell.writers().isEmpty()) {
            all.add("at " + lines + (more > 0 ? " and " + Wording.number(more) + " more" : ""));
        }
        return all.toString();
    }
}
