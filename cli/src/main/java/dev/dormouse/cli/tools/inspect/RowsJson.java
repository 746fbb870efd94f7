package dev.dormouse.cli.tools.inspect;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.text.JsonObject;
import dev.dormouse.runtime.Program;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Writes an event for each condition, then one for each cell that is read, so that its writers are listed once. */
public final class RowsJson {
    private RowsJson() {}

    public static void print(Program program, String filter, Console console) {
        RowListing listing = new RowListing(program, filter);
        BitSet read = new BitSet();
        for (RowListing.Entry condition : listing.conditions()) {
            int[] cells = listing.reads.cells(condition.index());
            IntStream.of(cells).forEach(read::set);
            console.print(JsonObject.event("condition")
                    .with("kind", condition.kind())
                    .with("source", condition.source())
                    .at(condition.location())
                    .with(
                            "reads",
                            IntStream.of(cells)
                                    .mapToObj(cell -> listing.cell(cell).name())
                                    .toList())
                    .line());
        }
        read.stream().forEach(cell -> console.print(event(listing.cell(cell)).line()));
    }

    private static JsonObject event(RowListing.Cell cell) {
        JsonObject event = JsonObject.event("cell").with("name", cell.name()).with("local", cell.local());
        cell.outsider().ifPresent(outsider -> event.with("writtenBy", outsider.spelling()));
        return event.with(
                "writers",
                cell.writers().stream().map(at -> new JsonObject().at(at)).toList());
    }
}
