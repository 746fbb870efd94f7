package dev.dormouse.cli.command;

import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.ExitStatus;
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

    /** Opens a story that must compile, and prints its warnings. */
    StoryFile compile(String file, Console console) {
        StoryFile story = open(file);
        if (!story.compiles()) {
            throw new CommandFailure(ExitStatus.STORY_FAULT, story.problems());
        }
        console.report(story.problems(), false);
        return story;
    }

    StoryFile open(String story) {
        List<Path> paths = new ArrayList<>();
        for (String file : files) {
            paths.add(UserFiles.path(file));
        }
        return StoryFile.open(UserFiles.path(story), paths);
    }
}
