package dev.dormouse.cli.command;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.cli.storyfile.StoryFormat;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code dormouse compile}. */
@Command(name = "compile", description = "Write a story as a .dorm file, which the runtime loads by itself.")
final class CompileCommand implements Subcommand {
    @Parameters(paramLabel = "FILE", description = "Ink source or ink's .ink.json.")
    String file = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "Where to write it. The default is beside FILE.")
    @Nullable
    String output;

    @Mixin
    TranslationOptions translations = new TranslationOptions();

    @Override
    public int run(Console console) {
        StoryFile story = translations.compile(file, console);
        Path target = UserFiles.path(output != null ? output : StoryFormat.withoutEnding(file) + ".dorm");
        story.checkWriteTarget(target);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            story.program().write(bytes);
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        UserFiles.replace(target, bytes.toByteArray());
        return ExitStatus.OK;
    }
}
