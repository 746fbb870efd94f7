package dev.dormouse.cli.tools.explore;

import static dev.dormouse.cli.tools.inspect.Wording.count;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.play.local.Players;
import dev.dormouse.cli.text.SafeText;
import dev.dormouse.cli.text.TextTable;
import dev.dormouse.cli.tools.explore.EndStateAnalysis.RunResult;
import dev.dormouse.cli.tools.inspect.Wording;
import dev.dormouse.compiler.internal.tools.coverage.CoveragePoint;
import dev.dormouse.compiler.internal.tools.lint.SourceLines;
import dev.dormouse.runtime.Location;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Writes a report for a person, with what matters most at the end, where a terminal leaves it in view. */
public final class TextReport {
    private static final int UNSEEN_SHOWN = 100;
    private static final int QUOTED_CHARACTERS = 70;

    private final ExploreReport report;
    private final String file;
    private final SourceLines sources;
    private final Console console;

    /** The file is named as the user did, for the commands that replay. */
    public TextReport(ExploreReport report, String file, SourceLines sources, Console console) {
        this.report = report;
        this.file = file;
        this.sources = sources;
        this.console = console;
    }

    public void print() {
        printEndings();
        printUnseen();
        Finding.Category heading = null;
        for (Finding finding : report.findings) {
            if (finding.category() != heading) {
                heading = finding.category();
                console.print(heading.heading + "\n\n");
            }
            print(finding);
        }
        printSummary();
    }

    private void printEndings() {
        TextTable table = new TextTable();
        for (ExploreReport.Ending ending : report.endings) {
            Location at = ending.location();
            Location via = ending.via();
            String place = Wording.lineAndKnot(at) + (via == null ? "" : ", from " + Wording.lineAndKnot(via));
            table.add("", SafeText.of(place), "-> " + ending.way(), count(ending.runs(), "run"));
        }
        section("Endings reached", table.lines());
    }

    private void printUnseen() {
        List<String> lines = new ArrayList<>();
        String knot = "";
        for (CoveragePoint point : report.unseen.subList(0, Math.min(report.unseen.size(), UNSEEN_SHOWN))) {
            Location at = point.location();
            if (!at.knot().equals(knot) || lines.isEmpty()) {
                knot = at.knot();
                lines.add("  " + (knot.isEmpty() ? "before any knot" : "in " + SafeText.of(knot)));
            }
            String text = sources.line(at.file(), at.line())
                    .map(line -> line.text().strip().replaceAll("[ \t]+", " "))
                    .orElse(point.text());
            String location = at.line() == 0 ? "" : Wording.line(at) + "  ";
            lines.add("    " + SafeText.of(location + Wording.shorten(text, QUOTED_CHARACTERS)));
        }
        if (report.unseen.size() > UNSEEN_SHOWN) {
            lines.add("  and " + Wording.number(report.unseen.size() - UNSEEN_SHOWN) + " more; --json lists them all");
        }
        section("Lines never seen", lines);
    }

    private void section(String heading, List<String> lines) {
        if (!lines.isEmpty()) {
            console.print(heading + "\n\n" + String.join("\n", lines) + "\n\n");
        }
    }

    private void print(Finding finding) {
        String typed = finding.script().stream().map(TextReport::shellWord).collect(Collectors.joining(" "));
        Players players = report.facts.players;
        String play = "dormouse play " + shellWord(file) + " --seed "
                + finding.inputs().seed() + (players.named() ? " --players " + String.join(",", players.names()) : "");
        console.print(finding.problem().text());
        if (finding.runs() > 0) {
            console.print("  met in " + count(finding.runs(), "run") + "; to see it:\n");
            console.print(
                    "    " + SafeText.of(typed.isEmpty() ? play : "printf '%s\\n' " + typed + " | " + play) + "\n");
        }
        Path route = report.routes.get(finding);
        console.print(route == null ? "\n" : "  as a route: " + SafeText.of(route.toString()) + "\n\n");
    }

    private void printSummary() {
        StringJoiner results = new StringJoiner(", ", count(report.runs, "run") + ": ", ".\n").setEmptyValue("");
        for (RunResult result : RunResult.values()) {
            if (report.runsThat(result) > 0) {
                results.add(Wording.number(report.runsThat(result)) + " " + describe(result));
            }
        }
        console.print(results.toString());
        if (report.facts.players.named() && !report.facts.playersMayLeave) {
            console.print("One player cannot end this story, so "
                    + report.facts.players.names().size() + " played it. With --players, some also leave.\n");
        }
        if (report.timedOut) {
            console.print("Time ran out, so another machine may report more or less. --seconds allows longer.\n");
        }
        console.print("Saw " + Wording.number(report.lines - report.unseen.size()) + " of "
                + count(report.lines, "line") + " and " + count(report.endings.size(), "ending") + ". Found "
                + count(report.faults(), "fault") + " and " + count(report.warnings(), "warning") + ".\n");
    }

    private static String describe(RunResult result) {
        return switch (result) {
            case ENDED -> "ended";
            case FAULTED -> "went wrong";
            case WAITS_FOR_THE_HOST -> "waited for the game or for players";
            case GIVEN_UP -> "still going when left";
        };
    }

    private static String shellWord(String word) {
        return word.matches("[\\w./:+,@-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
