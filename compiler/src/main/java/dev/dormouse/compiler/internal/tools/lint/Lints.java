package dev.dormouse.compiler.internal.tools.lint;

import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.report.Report;
import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.internal.story.RunningStory;
import java.util.BitSet;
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
        return run(program, sources).all();
    }

    /** The warnings whose source is at hand, with their spans and fixes. */
    public static List<Report> reports(Program program, SourceResolver sources) {
        return run(program, sources).reports();
    }

    private static LintReporter run(Program program, SourceResolver sources) {
        WriterAnalysis influences = new WriterAnalysis(program);
        LintReporter warnings = new LintReporter(new SourceLines(sources));
        BitSet reachable = Reachability.all(influences.bytecode());
        ConstantSleeps.check(influences, (RunningStory) program.start(0), reachable, warnings);
        new UnreachableKnots(influences, reachable).check(warnings);
        new UnreadVariables(influences.bytecode()).check(warnings);
        return warnings;
    }
}
