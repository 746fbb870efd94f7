package dev.dormouse.cli.tools.explore;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.text.JsonObject;
import dev.dormouse.cli.tools.explore.EndStateAnalysis.RunResult;
import dev.dormouse.compiler.internal.tools.coverage.CoveragePoint;

/** Writes a report as one event a line. */
public final class JsonReport {
    private JsonReport() {}

    public static void print(ExploreReport report, Console console) {
        for (Finding finding : report.findings) {
            Problem problem = finding.isFault() ? Problem.error(finding.fault()) : Problem.warning(finding.fault());
            console.print(problem.with("kind", finding.category().key)
                    .with("runs", finding.runs())
                    .with("seed", finding.seed())
                    .with("script", finding.script())
                    .json());
        }
        for (ExploreReport.Ending ending : report.endings) {
            console.print(JsonObject.event("ending")
                    .at(ending.location())
                    .with("way", ending.way())
                    .with("runs", ending.runs())
                    .line());
        }
        for (CoveragePoint point : report.unseen) {
            console.print(JsonObject.event("unseen")
                    .at(point.location())
                    .with("text", point.text())
                    .line());
        }
        console.print(JsonObject.event("summary")
                .with("runs", report.runs)
                .with("ended", report.runsThat(RunResult.ENDED))
                .with("faulted", report.runsThat(RunResult.FAULTED))
                .with("waitedForGame", report.runsThat(RunResult.WAITS_FOR_THE_HOST))
                .with("unfinished", report.runsThat(RunResult.GIVEN_UP))
                .with("lines", report.lines)
                .with("linesSeen", report.lines - report.unseen.size())
                .with("faults", report.faults())
                .with("warnings", report.warnings())
                .with("timedOut", report.timedOut)
                .line());
    }
}
