package dev.dormouse.compiler.internal.units;

import static dev.dormouse.runtime.internal.program.Bytecode.NONE;

import dev.dormouse.compiler.internal.check.Analysis;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.Symbol;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.source.SourceFile;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.compiler.internal.syntax.Divert;
import dev.dormouse.compiler.internal.syntax.Expression;
import dev.dormouse.compiler.internal.syntax.Statement;
import dev.dormouse.compiler.internal.syntax.WeavePoint;
import dev.dormouse.runtime.internal.program.Assembler;
import dev.dormouse.runtime.internal.program.UnitTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A story's units, and where the code generator meets them. Each unit has an <em>entry</em> in the program's table, and
 * a choice may have two. Text with nothing to translate has an entry with no unit.
 */
public final class Units {
    /** The statements of a line from its first, by which it is found. */
    public record Run(int entry, int length) {}

    /**
     * A choice's entries.
     *
     * @param chosenLength how many of the statements after the brackets the second covers
     */
    public record ChoiceEntries(int offered, int chosen, int chosenLength) {}

    private record Entry(@Nullable SourceUnit unit, UnitTable.Kind kind, int item) {}

    final List<SourceUnit> all = new ArrayList<>();
    final IdentityHashMap<Statement, Run> runs = new IdentityHashMap<>();
    final IdentityHashMap<Statement, Integer> slots = new IdentityHashMap<>();
    final IdentityHashMap<WeavePoint.Choice, ChoiceEntries> choices = new IdentityHashMap<>();

    /** Whether some line may start with glue, and so take up the spaces at the end of the line before it. */
    boolean glueMayReachBack;

    private final List<Entry> entries = new ArrayList<>();
    private List<Span> gathered = List.of();

    private Units() {}

    /** Finds the units, and warns of repeated ids. */
    public static Units of(Analysis analysis, Diagnostics diagnostics) {
        Units units = new Units();
        UnitScanner scanner = new UnitScanner(units);
        for (Section section : analysis.names().sections()) {
            scanner.scan(section);
        }
        units.addValues(PrintedValues.of(analysis), analysis);
        units.sort(analysis.names().top().node().span().file());
        UnitIds.assign(units.all, diagnostics);
        return units;
    }

    /**
     * Gives the warnings of {@link #of}, and no units. That is much faster, since only a file that spells out an id is
     * read.
     */
    public static Units warningsOnly(Analysis analysis, Diagnostics diagnostics) {
        Units units = new Units();
        UnitScanner scanner = new UnitScanner(units);
        SourceFile file = null;
        boolean hasIds = false;
        for (Section section : analysis.names().sections()) {
            if (section.node().span().file() != file) {
                file = section.node().span().file();
                hasIds = file.text().contains(UnitIds.TAG);
            }
            // The top of the story holds the openings of all the files.
            if (hasIds || section.isTop()) {
                scanner.scan(section);
            }
        }
        units.sort(analysis.names().top().node().span().file());
        UnitIds.reportRepeats(units.all, diagnostics);
        return new Units();
    }

    private void addValues(PrintedValues printed, Analysis analysis) {
        gathered = List.copyOf(printed.gathered);
        for (Map.Entry<String, Expression.StringLiteral> literal : printed.literals.entrySet()) {
            addValue(new SourceUnit(SourceUnit.Kind.STRING, literal.getValue().span(), ""), literal.getKey(), NONE);
        }
        for (Symbol.ListType list : analysis.names().lists()) {
            if (printed.isPrinted(list)) {
                for (Symbol.ListItem item : list.items().values()) {
                    SourceUnit unit = new SourceUnit(
                            SourceUnit.Kind.LIST_ITEM, item.name().span(), item.list());
                    addValue(unit, item.name().text(), item.number());
                }
            }
        }
    }

    private void addValue(SourceUnit unit, String text, int item) {
        unit.text = text.trim();
        unit.start = List.of(new Piece.Text(text));
        unit.entry = entries.size();
        entries.add(new Entry(unit, item == NONE ? UnitTable.Kind.LITERAL : UnitTable.Kind.ITEM, item));
        all.add(unit);
    }

    int addEntry(@Nullable SourceUnit unit, UnitTable.Kind kind) {
        entries.add(new Entry(unit, kind, 0));
        return entries.size() - 1;
    }

    private void sort(SourceFile main) {
        Map<String, Integer> files = new HashMap<>();
        files.put(main.name(), 0);
        SourceFile last = main;
        for (SourceUnit unit : all) {
            if (unit.span.file() != last) {
                last = unit.span.file();
                files.putIfAbsent(last.name(), files.size());
            }
        }
        all.sort(new Comparator<SourceUnit>() {
            @Override
            public int compare(SourceUnit a, SourceUnit b) {
                int byFile = a.span.file() == b.span.file()
                        ? 0
                        : files.getOrDefault(a.span.file().name(), 0)
                                - files.getOrDefault(b.span.file().name(), 0);
                return byFile != 0 ? byFile : a.span.start() - b.span.start();
            }
        });
    }

    /** In story order: the main file from top to bottom, then each included file. */
    public List<SourceUnit> all() {
        return all;
    }

    /** The places where text that may be printed is put together into a string, which no translation reaches. */
    public List<Span> gathered() {
        return gathered;
    }

    public @Nullable Run runFrom(Statement first) {
        boolean mayStart = !(first instanceof Statement.Text text && text.isLineEnd()) && !(first instanceof Divert);
        return mayStart ? runs.get(first) : null;
    }

    public @Nullable ChoiceEntries of(WeavePoint.Choice choice) {
        return choices.get(choice);
    }

    /** The number of a pair of braces in its unit; {@code NONE} for one in a tag or a string, or around a block. */
    public int slot(Statement braces) {
        return slots.getOrDefault(braces, NONE);
    }

    public List<UnitTable.Unit> table(Assembler assembler) {
        List<UnitTable.Unit> table = new ArrayList<>(entries.size());
        for (Entry entry : entries) {
            SourceUnit unit = entry.unit();
            if (unit == null) {
                table.add(new UnitTable.Unit("", 0, entry.kind(), 0));
                continue;
            }
            int value = entry.kind() == UnitTable.Kind.LITERAL && unit.start.get(0) instanceof Piece.Text literal
                    ? assembler.string(literal.text())
                    : entry.item();
            int part = unit.kind != SourceUnit.Kind.CHOICE ? 0 : unit.entry == table.size() ? 1 : 2;
            table.add(new UnitTable.Unit(unit.id, unit.checksum + part, entry.kind(), value));
        }
        return List.copyOf(table);
    }
}
