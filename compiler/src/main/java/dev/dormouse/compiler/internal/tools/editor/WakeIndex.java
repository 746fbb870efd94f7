package dev.dormouse.compiler.internal.tools.editor;

import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.Target;
import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.compiler.internal.source.Span;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.internal.program.Bytecode;
import dev.dormouse.runtime.internal.program.CellNames;
import dev.dormouse.runtime.internal.program.Condition;
import dev.dormouse.runtime.internal.program.Position;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Which lines can wake which waits, by their place in the source. Any thread may use it. */
public final class WakeIndex {
    /**
     * A condition.
     *
     * @param isWaitedOn whether a change in its value can wake a flow: it is a sleep's, or a live choice's
     */
    public record ConditionSite(int index, Span span, Condition.Kind kind, boolean isWaitedOn) {}

    /**
     * Something that a condition reads, and what can change it.
     *
     * @param local whether each flow has its own, which no other flow can change
     * @param writers one position for each line, in source order
     */
    public record Cell(
            String name, boolean local, Optional<WriterAnalysis.OutsideWriter> outsideWriter, List<Position> writers) {}

    private static final Comparator<Position> BY_LINE =
            Comparator.comparing(Position::file).thenComparingInt(Position::line);

    private final WriterAnalysis analysis;
    private final Bytecode bytecode;
    private final List<Span> conditionSpans;
    private final boolean liveChoices;

    WakeIndex(Program program, WriterAnalysis analysis, List<Span> conditionSpans) {
        this.analysis = analysis;
        this.bytecode = analysis.bytecode();
        this.conditionSpans = conditionSpans;
        this.liveChoices = ((LoadedProgram) program).executable().hasLiveChoices();
        // Builds the index of writers now, so that no question waits for it and later use changes nothing.
        analysis.inference().writersOf(0);
    }

    /** The innermost condition at a position. */
    public @Nullable ConditionSite conditionAt(String file, int offset) {
        ConditionSite found = null;
        for (int index = 0; index < conditionSpans.size(); index++) {
            Span span = conditionSpans.get(index);
            if (span.touches(file, offset)
                    && (found == null || span.start() > found.span().start())) {
                found = site(index);
            }
        }
        return found;
    }

    private ConditionSite site(int index) {
        Condition.Kind kind = bytecode.conditions().get(index).kind();
        boolean waitedOn = kind == Condition.Kind.CHOICE ? liveChoices : kind != Condition.Kind.CONDITIONAL;
        return new ConditionSite(index, conditionSpans.get(index), kind, waitedOn);
    }

    /** The cells that a condition may read, through the functions that it calls too. */
    public int[] cellsReadBy(ConditionSite condition) {
        return analysis.reads().cells(condition.index());
    }

    public Cell cell(int cell) {
        Set<Position> writers = new TreeSet<>(BY_LINE);
        for (int address : analysis.writersOf(cell)) {
            writers.add(bytecode.sourceMap().at(address));
        }
        return new Cell(nameOf(cell), analysis.isLocal(cell), analysis.outsideWriterOf(cell), List.copyOf(writers));
    }

    public String nameOf(int cell) {
        return CellNames.of(bytecode, cell);
    }

    public boolean isLocal(int cell) {
        return analysis.isLocal(cell);
    }

    /** Whether the line that a span starts on can write a cell, by assigning to it or by passing it to a call. */
    public boolean isWrittenAt(int cell, Span span) {
        for (int address : analysis.writersOf(cell)) {
            Position writer = bytecode.sourceMap().at(address);
            if (writer.line() == span.line() && writer.file().equals(span.file().name())) {
                return true;
            }
        }
        return false;
    }

    /** The conditions that flows can wait on and that read any of these cells, in story order. */
    public List<ConditionSite> waitsOn(int[] cells) {
        BitSet wanted = new BitSet();
        Arrays.stream(cells).forEach(wanted::set);
        return analysis.reads().conditionsReading(wanted::get).stream()
                .mapToObj(this::site)
                .filter(ConditionSite::isWaitedOn)
                .toList();
    }

    /** The cells that change when a flow passes a knot, stitch or label. */
    public int[] cellsOf(Target target) {
        String path = target.path();
        for (int counter = 0; counter < bytecode.counters().size(); counter++) {
            if (bytecode.counters().get(counter).path().equals(path)) {
                return new int[] {
                    bytecode.cells().visits(counter), bytecode.cells().turnStamp(counter)
                };
            }
        }
        return new int[0];
    }

    /** The cells of the variables that a story may pass for a section's {@code ref} parameter. */
    public int[] cellsBehind(Section section, String parameter) {
        for (int scope = 0; scope < bytecode.scopes().size(); scope++) {
            int slot = bytecode.scopes().get(scope).path().equals(section.path())
                    ? bytecode.scopes().get(scope).temps().indexOf(parameter)
                    : -1;
            if (slot >= 0) {
                return analysis.reads().cellsBehindTemp(scope, slot);
            }
        }
        return new int[0];
    }
}
