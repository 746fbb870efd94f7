package dev.dormouse.cli.command;

import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.cli.tools.route.JUnitXml;
import dev.dormouse.cli.tools.route.RouteSuite;
import dev.dormouse.cli.tools.route.SuiteReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code dormouse test}. */
@Command(name = "test", description = "Play routes through a story, and check what it says.")
final class TestCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "STORY", description = "Ink source, a .dorm file or ink's .ink.json.")
    String file = "";

    @Parameters(
            index = "1..*",
            paramLabel = "ROUTE",
            description = "Without any: every .route file in the story's folder and below.")
    List<String> routes = new ArrayList<>();

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write the results as JUnit XML.")
    @Nullable
    String junit;

    @Option(names = "--unseen", description = "List all the lines that no route saw, however many.")
    boolean unseen;

    @Override
    public int run(Console console) {
        StoryFile story = StoryFile.open(UserFiles.path(file));
        if (!story.compiles()) {
            throw new CommandFailure(ExitStatus.STORY_FAULT, story.problems());
        }
        Path xml = junit == null ? null : story.checkSaveTarget(UserFiles.path(junit));
        if (xml != null && xml.toString().endsWith(".route")) {
            throw UserFiles.unwritable(xml, "that would replace a route; name the XML file after --junit");
        }
        RouteSuite suite =
                RouteSuite.run(story, routes.stream().map(UserFiles::path).toList());
        SuiteReport.print(suite, unseen, console);
        if (xml != null) {
            UserFiles.replace(xml, JUnitXml.of(suite));
        }
        return suite.failures() > 0 ? ExitStatus.STORY_FAULT : ExitStatus.OK;
    }
}
