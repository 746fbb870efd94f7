package dev.dormouse.cli.command;

import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.storyfile.StoryFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option of the commands that give a story its languages. */
final class TranslationOptions {
    @Option(
            names = "--translation",
            paramLabel = "FILE",
            description = "Add a language from a .po, .xlf or .csv file. Repeat it for each.")
    List<String> files = new ArrayList<>();

    StoryFile open(String story) {
        List<Path> paths = new ArrayList<>();
        for (String file : files) {
            paths.add(UserFiles.path(file));
        }
        return StoryFile.open(UserFiles.path(story), paths);
    }
}
