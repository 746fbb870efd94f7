package dev.dormouse.cli.tools.inspect;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.compiler.internal.rows.ConditionReads;
import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.compiler.internal.tools.coverage.InstrumentedStory;
import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.internal.program.CellNames;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Global;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A story's conditions and the cells that they read, with names and source locations. */
final class RowListing {
    /** One condition; its source is empty in an imported story. */
    record Entry(int index, String kind, String source, Location location) {}

    /** One cell, with each line that can write it. */
    record Cell(String name, boolean local, Optional<WriterAnalysis.OutsideWriter> outsider, List<Location> writers) {}

    final ConditionReads reads;

    private final WriterAnalysis analysis;
    private final Map<Integer, Cell> cells = new HashMap<>();

    private final String filter;
    private final BitSet readers;

    /** The filter is a knot, a stitch, a function or a variable; empty for the whole story. */
    RowListing(Program program, String filter) {
        analysis = new WriterAnalysis(program);
        reads = analysis.reads();
        this.filter = filter;
        int variable = analysis.bytecode().globals().stream()
                .map(Global::name)
                .toList()
                .indexOf(filter);
        if (!filter.isEmpty() && variable < 0 && program.knot(filter).isEmpty()) {
            throw CommandFailure.badRequest(
                    CliCode.NO_SUCH_NAME.error("the story has no knot or variable named `" + filter + "`"));
        }
        readers = reads.conditionsReading(cell -> cell == variable);
    }

    private boolean isWanted(Entry entry) {
        return filter.isEmpty()
                || readers.get(entry.index())
                || (entry.location().knot() + ".").startsWith(filter + ".");
    }

    /** In source order. A condition in a choice's opening text is compiled twice, but listed once. */
    List<Entry> conditions() {
        Map<Entry, Entry> entries = new TreeMap<>(Comparator.comparing(Entry::location, InstrumentedStory.SOURCE_ORDER)
                .thenComparingInt(
                        entry -> entry.location().line() > 0 ? entry.location().column() : entry.index())
                .thenComparing(Entry::source));
        List<Condition> conditions = analysis.bytecode().conditions();
        for (int index = 0; index < conditions.size(); index++) {
            Condition condition = conditions.get(index);
            String kind = condition.kind().spelling();
            Entry entry = new Entry(index, kind, condition.source(), analysis.locate(condition.start()));
            entries.putIfAbsent(entry, entry);
        }
        return entries.values().stream().filter(this::isWanted).toList();
    }

    Cell cell(int cell) {
        return cells.computeIfAbsent(cell, this::describe);
    }

    private Cell describe(int cell) {
        Map<String, Location> byLine = new HashMap<>();
        List<Location> writers = IntStream.of(analysis.writersOf(cell))
                .mapToObj(analysis::locate)
                .sorted(InstrumentedStory.SOURCE_ORDER)
                .filter(at -> byLine.putIfAbsent(Wording.line(at), at) == null)
                .toList();
        String name = CellNames.of(analysis.bytecode(), cell);
        return new Cell(name, analysis.isLocal(cell), analysis.outsideWriterOf(cell), writers);
    }
}
