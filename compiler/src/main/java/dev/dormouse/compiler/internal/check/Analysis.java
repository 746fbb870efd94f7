package dev.dormouse.compiler.internal.check;

import dev.dormouse.compiler.internal.layout.Layout;
import dev.dormouse.compiler.internal.marks.Marks;
import dev.dormouse.compiler.internal.names.Bindings;
import dev.dormouse.compiler.internal.names.Section;
import dev.dormouse.compiler.internal.names.SymbolTable;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.syntax.StoryNode;
import org.jspecify.annotations.Nullable;

/** The results of semantic analysis, from which code is generated. */
public record Analysis(SymbolTable names, Bindings bindings, Layout layout, Marks marks) {
    private static final String FILE_ERRORS = "E00";

    /**
     * Checks a story. Returns null if one of its files could not be read, since every name that the file declares would
     * be reported as unknown.
     */
    public static @Nullable Analysis of(StoryNode story, Diagnostics diagnostics) {
        if (diagnostics.has(FILE_ERRORS)) {
            return null;
        }
        SymbolTable names = SymbolTable.of(story, diagnostics);
        Layout layout = Layout.of(names);
        Marks marks = Marks.of(names, diagnostics);
        new NameClashes(names, diagnostics).check();
        Bindings bindings = new NameResolver(names, marks, diagnostics).resolve();
        for (Section section : names.sections()) {
            new ContextRules(section, diagnostics).check();
            // A divert that is read as text leaves a loose end, which is the same error.
            boolean lostDiverts = new LookalikeArrows(section, diagnostics).check();
            new LooseEnds(section, layout, marks, diagnostics).check(lostDiverts);
        }
        return new Analysis(names, bindings, layout, marks);
    }
}
