package dev.dormouse.compiler.internal.tools.editor;

import dev.dormouse.compiler.SourceLimits;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.check.Analysis;
import dev.dormouse.compiler.internal.link.Linked;
import dev.dormouse.compiler.internal.marks.Marks;
import dev.dormouse.compiler.internal.names.Referent;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.SymbolTable;
import dev.dormouse.compiler.internal.parse.ParseCache;
import dev.dormouse.compiler.internal.parse.StoryParser;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.report.Report;
import dev.dormouse.compiler.internal.report.SemanticCode;
import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.compiler.internal.syntax.StoryNode;
import dev.dormouse.compiler.internal.tools.lint.Lints;
import dev.dormouse.compiler.internal.units.Units;
import dev.dormouse.runtime.Program;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that the compiler finds out about one version of a story, whatever mistakes it has. Any thread may use it. Files
 * are named as in diagnostics, and offsets are those of {@link SourceFile}.
 */
public final class Snapshot {
    /** The errors that a name causes by being declared in a file that could not be read. */
    private static final Set<String> UNKNOWN_NAMES = Set.of(
            SemanticCode.UNKNOWN_TARGET.id(),
            SemanticCode.UNKNOWN_NAME.id(),
            SemanticCode.UNKNOWN_FUNCTION.id(),
            SemanticCode.UNKNOWN_LIST_ITEM.id());

    /** Is told what is wrong within some files, long before the whole of a large story has been checked. */
    public interface Preview {
        Preview NONE = new Preview() {};

        /** Asked once the story has been read. */
        default Set<String> files() {
            return Set.of();
        }

        /** Leaves out what only generated code shows: impure conditions, and the lints. */
        default void show(String file, List<Report> reports) {}
    }

    private final Analysis analysis;
    private final List<Report> reports;
    private final boolean hasAllFiles;
    private final WakeIndex wakes;
    private final Map<String, List<Section>> sectionsByFile = new HashMap<>();

    private Snapshot(Analysis analysis, List<Report> reports, boolean hasAllFiles, WakeIndex wakes) {
        this.analysis = analysis;
        this.reports = List.copyOf(reports);
        this.hasAllFiles = hasAllFiles;
        this.wakes = wakes;
        for (Section section : analysis.names().sections()) {
            if (!section.isTop()) {
                sectionsByFile
                        .computeIfAbsent(section.node().span().file().name(), unused -> new ArrayList<>())
                        .add(section);
            }
        }
    }

    /**
     * Runs every pass of {@code check}.
     *
     * @param isOutdated asked between passes
     * @throws CancellationException as soon as it answers yes
     * @throws IOException if the main file cannot be read
     */
    public static Snapshot of(String mainFile, SourceResolver files, ParseCache cache, BooleanSupplier isOutdated)
            throws IOException {
        return of(mainFile, files, cache, isOutdated, Preview.NONE);
    }

    /** The same, with a preview. */
    public static Snapshot of(
            String mainFile, SourceResolver files, ParseCache cache, BooleanSupplier isOutdated, Preview preview)
            throws IOException {
        Diagnostics diagnostics = new Diagnostics();
        StoryNode story = StoryParser.parse(mainFile, files, SourceLimits.DEFAULT, diagnostics, cache);
        stopIf(isOutdated);

        // The compiler stops at a file that it cannot read. An editor must go on, so it starts a second list.
        boolean hasAllFiles = Analysis.hasAllFiles(diagnostics);
        Diagnostics later = hasAllFiles ? diagnostics : new Diagnostics();
        SymbolTable names = SymbolTable.of(story, later);
        if (hasAllFiles) {
            preview(names, diagnostics, preview);
        }
        stopIf(isOutdated);
        Analysis analysis = Analysis.forChecking(names, later, () -> stopIf(isOutdated));

        Linked linked = Linked.withoutUnits(analysis, later);
        stopIf(isOutdated);

        Program program = linked.program();
        WriterAnalysis writers = new WriterAnalysis(program, linked.inference());
        List<Report> reports = new ArrayList<>(diagnostics.reports());
        if (!hasAllFiles) {
            later.reports().stream()
                    .filter(report ->
                            !UNKNOWN_NAMES.contains(report.diagnostic().code()))
                    .forEach(reports::add);
        } else if (!diagnostics.hasErrors()) {
            stopIf(isOutdated);
            reports.addAll(Lints.reports(program, writers, files));
        }
        return new Snapshot(
                analysis,
                reports,
                hasAllFiles,
                new WakeIndex(program, writers, linked.generated().conditionSpans()));
    }

    private static void preview(SymbolTable names, Diagnostics soFar, Preview preview) {
        Set<String> files = preview.files();
        if (!files.isEmpty()) {
            Diagnostics found = new Diagnostics();
            Analysis.checkFiles(names, files, found);
            for (String file : files) {
                preview.show(
                        file,
                        Stream.concat(soFar.reports().stream(), found.reports().stream())
                                .filter(report -> report.span().file().name().equals(file))
                                .toList());
            }
        }
    }

    private static void stopIf(BooleanSupplier isOutdated) {
        if (isOutdated.getAsBoolean()) {
            throw new CancellationException();
        }
    }

    /** The errors, warnings and notes. */
    public List<Report> reports() {
        return reports;
    }

    public SymbolTable names() {
        return analysis.names();
    }

    /** Finds the text that can be translated. */
    public Units units() {
        return Units.of(analysis, new Diagnostics());
    }

    public WakeIndex wakes() {
        return wakes;
    }

    Marks marks() {
        return analysis.marks();
    }

    boolean hasAllFiles() {
        return hasAllFiles;
    }

    /** The knots, stitches and functions of a file, in order. */
    public List<Section> sectionsIn(String file) {
        return sectionsByFile.getOrDefault(file, List.of());
    }

    /** The innermost section at a position. Before a file's first heading, that is the top of the story. */
    public Section sectionAt(String file, int offset) {
        Section found = names().top();
        for (Section section : sectionsIn(file)) {
            if (section.node().span().start() > offset) {
                break;
            }
            found = section;
        }
        return found;
    }

    /** The index of the top of the story covers the openings of all its files. */
    public SectionIndex index(Section section) {
        return new SectionIndex(analysis, section);
    }

    /** The name that a position is in, or just after. */
    public @Nullable Occurrence occurrenceAt(String file, int offset) {
        for (Occurrence occurrence : index(sectionAt(file, offset)).occurrences()) {
            if (occurrence.span().touches(file, offset)) {
                return occurrence;
            }
        }
        return null;
    }

    /** Every declaration and use of one thing. */
    @SuppressWarnings("ReferenceEquality") // Symbols are compared by identity.
    public List<Occurrence> occurrencesOf(Referent referent) {
        List<Occurrence> found = new ArrayList<>();
        for (Section section : names().sections()) {
            for (Occurrence occurrence : index(section).occurrences()) {
                if (occurrence.referent() == referent) {
                    found.add(occurrence);
                }
            }
        }
        return found;
    }
}
