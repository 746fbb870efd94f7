package dev.dormouse.cli.command;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.cli.tools.explore.ExploreReport;
import dev.dormouse.cli.tools.explore.Explorer;
import dev.dormouse.cli.tools.explore.FindingRoutes;
import dev.dormouse.cli.tools.explore.JsonReport;
import dev.dormouse.cli.tools.explore.ProgressBar;
import dev.dormouse.cli.tools.explore.TextReport;
import dev.dormouse.compiler.internal.tools.lint.SourceLines;
import dev.dormouse.runtime.Program;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code dormouse explore}. */
@Command(name = "explore", description = "Play a story thousands of ways, in search of faults and unseen lines.")
final class ExploreCommand implements Subcommand {
    private static final int MAX_PLAYERS = 100;

    @Parameters(paramLabel = "FILE", description = "Ink source, a .dorm file or ink's .ink.json.")
    String file = "";

    @Option(names = "--runs", paramLabel = "N", description = "Play at most this many runs (${DEFAULT-VALUE}).")
    int runs = 3000;

    @Option(names = "--seed", paramLabel = "N", description = "Each seed gives other runs (${DEFAULT-VALUE}).")
    int seed = 1;

    @Option(
            names = "--players",
            paramLabel = "N",
            description = "Play as this many players, instead of as few as it takes.")
    @Nullable
    Integer players;

    @Option(names = "--routes", paramLabel = "DIR", description = "Write a route to each finding into this folder.")
    @Nullable
    String routes;

    @Option(names = "--threads", paramLabel = "N", description = "Use this many cores, instead of all.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--seconds", paramLabel = "N", description = "Stop after this long (${DEFAULT-VALUE}).")
    int seconds = 120;

    @Option(names = "--json", description = "Write one JSON event a line, for other programs.")
    boolean json;

    @Option(names = "--strict", description = "Fail on warnings too.")
    boolean strict;

    @Override
    public int run(Console console) {
        if (players != null && players > MAX_PLAYERS) {
            throw CommandFailure.badRequest(
                    CliCode.BAD_VALUE.error("--players must be at most " + MAX_PLAYERS + ", not " + players));
        }
        Explorer.Settings settings = new Explorer.Settings(
                seed,
                positive("--runs", runs),
                players == null ? Explorer.FEWEST_PLAYERS : positive("--players", players),
                positive("--threads", threads),
                Duration.ofSeconds(positive("--seconds", seconds)));
        Path path = UserFiles.path(file);
        StoryFile story = StoryFile.open(path);
        Program program = story.program();
        Path folder = routes == null ? null : UserFiles.path(routes);
        if (folder != null) {
            FindingRoutes.prepare(folder);
        }
        ExploreReport report;
        try (ProgressBar bar = new ProgressBar(console)) {
            report = Explorer.explore(program, settings, console.isTerminal() ? bar : (fraction, done) -> {});
        }
        if (folder != null) {
            FindingRoutes.write(report, story, folder);
        }
        if (json) {
            JsonReport.print(report, console);
        } else {
            new TextReport(report, file, new SourceLines(StoryFile.quotableSource(path)), console).print();
        }
        return report.faults() > 0 || (strict && report.warnings() > 0) ? ExitStatus.STORY_FAULT : ExitStatus.OK;
    }

    private static int positive(String option, int value) {
        if (value < 1) {
            throw CommandFailure.badRequest(CliCode.BAD_VALUE.error(option + " must be at least 1, not " + value));
        }
        return value;
    }

    @Override
    public boolean writesJson() {
        return json;
    }
}
