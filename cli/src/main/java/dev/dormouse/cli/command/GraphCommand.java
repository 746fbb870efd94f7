package dev.dormouse.cli.command;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.cli.tools.inspect.DotWriter;
import dev.dormouse.cli.tools.inspect.MermaidWriter;
import dev.dormouse.compiler.internal.tools.chart.Chart;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code dormouse graph}. */
@Command(name = "graph", description = "Draw the knots, the diverts between them, and what can wake what.")
final class GraphCommand implements Subcommand {
    /** The languages that a chart can be written in. */
    enum Format {
        DOT,
        MERMAID
    }

    @Parameters(paramLabel = "FILE", description = "Ink source, a .dorm file or ink's .ink.json.")
    String file = "";

    @Option(names = "--format", paramLabel = "FORMAT", description = "dot, for Graphviz (the default), or mermaid.")
    Format format = Format.DOT;

    @Option(names = "--stitches", description = "Give each stitch a box of its own.")
    boolean stitches;

    @Override
    public int run(Console console) {
        Chart chart = Chart.of(StoryFile.open(UserFiles.path(file)).program(), stitches);
        switch (format) {
            case DOT -> DotWriter.print(chart, console);
            case MERMAID -> MermaidWriter.print(chart, console);
        }
        return ExitStatus.OK;
    }
}
