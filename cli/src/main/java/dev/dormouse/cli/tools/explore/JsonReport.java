package dev.dormouse.cli.tools.explore;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.text.JsonObject;
import dev.dormouse.cli.tools.explore.EndStateAnalysis.RunResult;
import dev.dormouse.compiler.internal.tools.coverage.CoveragePoint;
import dev.dormouse.runtime.Location;
import java.nio.file.Path;

/** Writes a report as one event a line. */
public final class JsonReport {
    private JsonReport() {}

    public static void print(ExploreReport report, Console console) {
        for (Finding finding : report.findings) {
            Problem problem = finding.problem();
            if (report.facts.players.named()) {
                problem = problem.with("players", report.facts.players.names());
            }
            Path route = report.routes.get(finding);
            if (route != null) {
                problem = problem.with("route", route.toString());
            }
            console.print(problem.with("kind", finding.category().key)
                    .with("runs", finding.runs())
                    .with("seed", finding.inputs().seed())
                    .with("script", finding.script())
                    .json());
        }
        for (ExploreReport.Ending ending : report.endings) {
            JsonObject event = JsonObject.event("ending")
                    .at(ending.location())
                    .with("way", ending.way())
                    .with("runs", ending.runs());
            Location via = ending.via();
            console.print((via == null ? event : event.with("via", new JsonObject().at(via))).line());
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
