package dev.dormouse.cli.command;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.cli.tools.inspect.RowsJson;
import dev.dormouse.cli.tools.inspect.RowsTable;
import dev.dormouse.runtime.Program;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code dormouse rows}. */
@Command(name = "rows", description = "Show what each condition reads, and which lines can write that.")
final class RowsCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "FILE", description = "Ink source, a .dorm file or ink's .ink.json.")
    String file = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "NAME",
            description = "Only the conditions in this knot, or that read this variable.")
    String filter = "";

    @Option(names = "--json", description = "Write one JSON event a line, for other programs.")
    boolean json;

    @Override
    public int run(Console console) {
        Program program = StoryFile.open(UserFiles.path(file)).program();
        if (json) {
            RowsJson.print(program, filter, console);
        } else {
            RowsTable.print(program, filter, console);
        }
        return ExitStatus.OK;
    }

    @Override
    public boolean writesJson() {
        return json;
    }
}
