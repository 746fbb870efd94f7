package dev.dormouse.compiler.internal.tools.lint;

import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.report.Report;
import dev.dormouse.compiler.internal.rows.WriterAnalysis;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.internal.story.LoadedProgram;
import dev.dormouse.runtime.internal.story.RunningStory;
import java.util.BitSet;
import java.util.List;

/**
 * Runs every lint. They read only bytecode, so they work on source, JSON and compiled stories alike, in linear time.
 */
public final class Lints {
    private Lints() {}

    /**
     * The warnings, ordered by file and line.
     *
     * @param sources where to find the lines to quote. A warning in a file that is not there has an empty excerpt.
     */
    public static List<Diagnostic> of(Program program, SourceResolver sources) {
        return run(program, new WriterAnalysis(program), sources).all();
    }

    /** The warnings whose source is at hand, with their spans and fixes. */
    public static List<Report> reports(Program program, SourceResolver sources) {
        return reports(program, new WriterAnalysis(program), sources);
    }

    /** The same, for a program that has been analysed already. */
    public static List<Report> reports(Program program, WriterAnalysis writerAnalysis, SourceResolver sources) {
        return run(program, writerAnalysis, sources).reports();
    }

    private static LintReporter run(Program program, WriterAnalysis writerAnalysis, SourceResolver sources) {
        LintReporter warnings = new LintReporter(new SourceLines(sources));
        BitSet reachable = Reachability.all(writerAnalysis.bytecode());
        ConstantSleeps.check(writerAnalysis, (RunningStory) program.start(0), reachable, warnings);
        new UnreachableKnots(writerAnalysis, reachable).check(warnings);
        new UnreadVariables(writerAnalysis.bytecode()).check(warnings);
        FlowReach flows = new FlowReach(writerAnalysis);
        StaleChoices choices = new StaleChoices(writerAnalysis, flows, warnings);
        if (((LoadedProgram) program).executable().hasLiveChoices()) {
            choices.checkLiveChoices();
        } else {
            choices.checkTimedChoices();
        }
        MisdirectedFlows.check(writerAnalysis, flows, warnings);
        new Channels(writerAnalysis.bytecode(), flows).check(warnings);
        return warnings;
    }
}
