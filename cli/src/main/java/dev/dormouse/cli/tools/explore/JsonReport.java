package dev.dormouse.cli.tools.explore;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.text.JsonObject;
import dev.dormouse.cli.tools.explore.EndStateAnalysis.Close;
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
        for (CoveragePoint passage : report.unseen) {
            console.print(JsonObject.event("unseen")
                    .at(passage.location())
                    .with("text", passage.text())
                    .line());
        }
        console.print(JsonObject.event("summary")
                .with("runs", report.runs)
                .with("ended", report.runsThat(Close.ENDED))
                .with("faulted", report.runsThat(Close.FAULTED))
                .with("waitedForGame", report.runsThat(Close.WAITS_FOR_THE_HOST))
                .with("unfinished", report.runsThat(Close.GIVEN_UP))
                .with("lines", report.lines)
                .with("linesSeen", report.lines - report.unseen.size())
                .with("faults", report.faults())
                .with("warnings", report.warnings())
                .with("timedOut", report.timedOut)
                .line());
    }
}
