package dev.dormouse.cli.command;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.cli.text.SafeText;
import dev.dormouse.cli.web.ExportFolder;
import dev.dormouse.cli.web.ExportZip;
import dev.dormouse.cli.web.StoryMedia;
import dev.dormouse.cli.web.WebExport;
import dev.dormouse.runtime.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code dormouse export}. */
@Command(name = "export", description = "Write a story as a web page that needs no server.")
final class ExportCommand implements Subcommand {
    @Parameters(paramLabel = "FILE", description = "Ink source, a .dorm file or ink's .ink.json.")
    String file = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true,
            description = "A folder, or a name that ends in .zip.")
    String output = "";

    @Option(names = "--style", paramLabel = "FILE", description = "Your style sheet, which becomes custom.css.")
    @Nullable
    String style;

    @Option(names = "--script", paramLabel = "FILE", description = "Your script, which becomes custom.js.")
    @Nullable
    String script;

    @Mixin
    TranslationOptions translations = new TranslationOptions();

    @Override
    public int run(Console console) {
        StoryFile story = translations.compile(file, console);
        Program program = story.program();
        StoryMedia media = StoryMedia.of(program, story.path());
        console.report(media.warnings(), false);
        Map<String, byte[]> custom = new HashMap<>();
        if (style != null) {
            custom.put(WebExport.STYLE, UserFiles.read(UserFiles.path(style)));
        }
        if (script != null) {
            custom.put(WebExport.SCRIPT, UserFiles.read(UserFiles.path(script)));
        }
        Path target = UserFiles.path(output);
        boolean zip = output.toLowerCase(Locale.ROOT).endsWith(".zip") && !Files.isDirectory(target);
        Path written = zip ? target : target.resolve(WebExport.INDEX);
        try {
            WebExport export =
                    new WebExport(program, String.valueOf(story.path().getFileName()), media);
            if (zip) {
                ExportZip.write(export, custom, target);
            } else {
                ExportFolder.write(export, custom, target);
            }
        } catch (IOException e) {
            throw UserFiles.unwritable(written, e);
        }
        console.print(SafeText.of(written.toString()) + "\n");
        return ExitStatus.OK;
    }
}
