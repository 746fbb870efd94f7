package dev.dormouse.compiler.internal.lint;

import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.rows.Influences;
import dev.dormouse.runtime.Program;
import java.util.List;

/** Runs every lint. They read only bytecode, so a story gets them in any form, in time that follows its size. */
public final class Lints {
    private Lints() {}

    /**
     * The warnings, ordered by file and place.
     *
     * @param sources where to find the lines to quote. A warning in a file that is not there has an empty excerpt.
     */
    public static List<Diagnostic> of(Program program, SourceResolver sources) {
        Influences influences = new Influences(program);
        Warnings warnings = new Warnings(new SourceLines(sources));
        HopelessSleeps.check(influences, warnings);
        new UnreachableKnots(influences).check(warnings);
        new UnreadVariables(influences.bytecode()).check(warnings);
        return warnings.all();
    }
}
