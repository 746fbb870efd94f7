package dev.dormouse.cli.command;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.storyfile.StorySource;
import dev.dormouse.cli.tools.translate.WordReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code dormouse words}. */
@Command(name = "words", description = "Count a story's words and lines, or write a recording script.")
final class WordsCommand implements Subcommand {
    @Parameters(paramLabel = "STORY", description = "Ink source.")
    String file = "";

    @Option(names = "--script", paramLabel = "FILE", description = "Also write each line, with its id, to a .csv file.")
    @Nullable
    String script;

    @Override
    public int run(Console console) {
        StorySource story = StorySource.open(UserFiles.path(file));
        console.report(story.warnings(), false);
        WordReport report = new WordReport(story);
        if (script != null) {
            report.writeScript(UserFiles.path(script));
        }
        report.print(console);
        return ExitStatus.OK;
    }
}
