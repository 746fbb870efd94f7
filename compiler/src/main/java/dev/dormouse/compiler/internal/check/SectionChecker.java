package dev.dormouse.compiler.internal.check;

import dev.dormouse.compiler.internal.layout.Layout;
import dev.dormouse.compiler.internal.marks.Marks;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.SymbolTable;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.source.SourceFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs all the checks on one section before the next, since a large story's tree does not fit in the processor's cache. */
final class SectionChecker {
    private final SymbolTable names;
    private final Diagnostics diagnostics;
    private final Layout layout;
    private final Marks marks;
    private final NameClashes clashes;
    private final NameResolver resolver;
    private @Nullable SourceFile scanned;
    private boolean hasArrows;

    /** The marks of the given sections are read first, since they apply to the whole story. */
    SectionChecker(SymbolTable names, List<Section> marked, boolean withInkPositions, Diagnostics diagnostics) {
        this.names = names;
        this.diagnostics = diagnostics;
        layout = new Layout(names, withInkPositions);
        marks = Marks.of(marked, diagnostics);
        clashes = new NameClashes(names, diagnostics);
        clashes.checkGlobals();
        resolver = new NameResolver(names, marks, diagnostics);
    }

    void assumeGlobalsDeclared() {
        resolver.assumeGlobalsDeclared();
    }

    /** Sections come in source order. */
    void check(Section section) {
        layout.add(section);
        clashes.check(section);
        resolver.resolve(section);
        new ContextRules(section, diagnostics).check();
        // A divert that is read as text leaves a loose end, which is the same error.
        boolean lostDiverts = mayHaveArrows(section) && new LookalikeArrows(section, diagnostics).check();
        new LooseEnds(section, layout, marks, diagnostics).check(lostDiverts);
    }

    private boolean mayHaveArrows(Section section) {
        // The top of the story holds the openings of all the files.
        if (section.isTop()) {
            return true;
        }
        SourceFile file = section.node().span().file();
        if (file != scanned) {
            scanned = file;
            hasArrows = LookalikeArrows.mayBeIn(file.text());
        }
        return hasArrows;
    }

    Analysis result() {
        return new Analysis(names, resolver.bindings(), layout, marks);
    }
}
