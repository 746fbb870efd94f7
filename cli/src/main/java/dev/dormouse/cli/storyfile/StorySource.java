package dev.dormouse.cli.storyfile;

import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.console.TranslateCode;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.translation.SourceStory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A story that must be ink source, for a command that works on its text. */
public record StorySource(Path folder, SourceStory story, List<Problem> warnings, WatchedFolder files) {
    /**
     * Compiles a story.
     *
     * @throws CommandFailure if it cannot be read, is not source, or has errors
     */
    public static StorySource open(Path file) {
        Path folder = file.toAbsolutePath().resolveSibling("");
        WatchedFolder files = new WatchedFolder(folder);
        Diagnostics diagnostics = new Diagnostics();
        try {
            if (!Files.isDirectory(file) && StoryFormat.of(file) != StoryFormat.SOURCE) {
                throw needsSource(file);
            }
            SourceStory story = SourceStory.compile(String.valueOf(file.getFileName()), files, diagnostics);
            List<Problem> problems = diagnostics.all().stream().map(Problem::of).toList();
            if (story == null) {
                throw new CommandFailure(ExitStatus.STORY_FAULT, problems);
            }
            return new StorySource(folder, story, problems, files);
        } catch (IOException e) {
            throw UserFiles.unreadable(file, e);
        }
    }

    static CommandFailure needsSource(Path file) {
        return TranslateCode.NEEDS_SOURCE.failure("`" + file + "` is compiled, and no longer has its lines as they were"
                + " written; use the story's ink source, as in `dormouse compile story.ink --translation fr.po`");
    }

    /** Returns a file that is about to be written, unless it is one of the story's own. */
    public Path checkWriteTarget(Path target) {
        if (files.contains(target)) {
            throw UserFiles.unwritable(target, "it is part of the story itself");
        }
        return target;
    }
}
