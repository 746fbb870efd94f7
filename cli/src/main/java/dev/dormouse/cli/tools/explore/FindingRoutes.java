package dev.dormouse.cli.tools.explore;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.play.local.Playthrough;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.cli.text.SafeText;
import dev.dormouse.cli.tools.inspect.Wording;
import dev.dormouse.cli.tools.route.RouteWriter;
import dev.dormouse.cli.tools.route.Step;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Writes a route for each finding that a run met, for {@code dormouse test}. */
public final class FindingRoutes {
    private FindingRoutes() {}

    /** Makes the folder at once, so that a bad name is refused before the search and not after it. */
    public static void prepare(Path folder) {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw UserFiles.unwritable(folder, "it is a file, not a folder");
        }
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw UserFiles.unwritable(folder, e);
        }
    }

    /** Also notes in the report where each route is. */
    public static void write(ExploreReport report, StoryFile story, Path folder) {
        for (Finding finding : report.findings) {
            if (finding.runs() > 0) {
                Fault fault = finding.fault();
                String comment = fault.code() + " at " + Wording.lineAndKnot(fault.location()) + ": " + fault.message();
                String route = RouteWriter.replay(
                                story, finding.inputs().seed(), report.facts.players, steps(report.facts, finding))
                        .source();
                byte[] content = ("// " + SafeText.of(comment.replaceAll("\\R", " ")) + "\n" + route).getBytes(UTF_8);
                Path file = freeName(folder, fault.code(), content);
                UserFiles.replace(file, content);
                report.routes.put(finding, file);
            }
        }
    }

    /** Plays the inputs again, because a route picks by text. */
    private static List<Step> steps(StoryFacts facts, Finding finding) {
        Run run =
                new Run(facts, finding.inputs().seed(), Playthrough.LIMITS, new RunBudget(Long.MAX_VALUE, () -> false));
        List<Step> steps = new ArrayList<>();
        for (ScriptLine input : finding.inputs().withSwitches(facts.players)) {
            if (input instanceof ScriptLine.Pick pick) {
                List<String> texts =
                        run.choicesOf(pick.player()).stream().map(Choice::text).toList();
                steps.add(Step.pick(texts, pick.number() - 1));
            } else {
                steps.add(Step.command(input.line()));
            }
            run.apply(input);
        }
        return steps;
    }

    /** A writer may have edited an earlier route, so one that differs is never replaced. */
    private static Path freeName(Path folder, String code, byte[] content) {
        for (int number = 1; ; number++) {
            Path file = folder.resolve(code + "-" + number + ".route");
            if (!Files.exists(file) || Arrays.equals(UserFiles.read(file), content)) {
                return file;
            }
        }
    }
}
