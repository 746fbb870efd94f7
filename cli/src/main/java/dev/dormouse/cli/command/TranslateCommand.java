package dev.dormouse.cli.command;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.TranslateCode;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.storyfile.StorySource;
import dev.dormouse.cli.tools.translate.IdTags;
import dev.dormouse.cli.tools.translate.TranslationFiles;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code dormouse translate}. */
@Command(name = "translate", description = "Write, update or check a file for a translator.")
final class TranslateCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "STORY", description = "Ink source.")
    String file = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The .po, .xlf or .csv file to write, or to bring up to date.")
    @Nullable
    String output;

    @Option(names = "--language", paramLabel = "TAG", description = "The language of a new file, such as fr or pt-BR.")
    String language = "";

    @Option(
            names = "--check",
            arity = "1..*",
            paramLabel = "FILE",
            description = "Report what is missing, out of date or wrong in these files.")
    List<String> checked = new ArrayList<>();

    @Option(names = "--write-ids", description = "Add an #id: tag to each line and choice that has none.")
    boolean writeIds;

    @Override
    public int run(Console console) {
        if ((output != null ? 1 : 0) + (checked.isEmpty() ? 0 : 1) + (writeIds ? 1 : 0) != 1) {
            throw TranslateCode.WRONG_USE.failure(
                    "give one of `--language TAG -o FILE`, `--check FILE` and `--write-ids`");
        }
        StorySource story = StorySource.open(UserFiles.path(file));
        console.report(story.warnings(), false);
        if (writeIds) {
            return IdTags.write(story, console);
        }
        TranslationFiles files = new TranslationFiles(story, language, console);
        return output != null
                ? files.update(UserFiles.path(output))
                : files.check(checked.stream().map(UserFiles::path).toList());
    }
}
