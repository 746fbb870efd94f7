package dev.dormouse.cli.tools.route;

import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.play.CommandInterpreter;
import dev.dormouse.cli.play.local.Players;
import dev.dormouse.cli.storyfile.StoryFormat;
import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.internal.load.SourceDecoder;
import dev.dormouse.compiler.internal.report.Diagnostics;
import dev.dormouse.compiler.internal.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A way through a story, and what must be true along it.
 *
 * @param story the name of the story that it is for; empty if it does not say
 */
public record Route(String story, int seed, Players players, List<Step> steps) {
    private static final int DEFAULT_SEED = 1;

    static Route parse(String name, byte[] file) {
        Route settings = new Route("", DEFAULT_SEED, Players.ONE, List.of());
        List<Step> steps = new ArrayList<>();
        List<String> lines = decode(name, file).lines().map(String::strip).toList();
        for (int number = 1; number <= lines.size(); number++) {
            String line = lines.get(number - 1);
            if (line.startsWith("@") && steps.isEmpty()) {
                settings = settings.with(line, number);
            } else if (line.startsWith("@")) {
                throw new RouteFailure(
                        RouteCode.MALFORMED,
                        number,
                        "settings come first; for a line of the story that starts with @, write \\@");
            } else if (!line.isEmpty() && !line.startsWith("//")) {
                Step step = Step.parse(line, number);
                if (step.text().isEmpty()) {
                    throw new RouteFailure(RouteCode.MALFORMED, number, "nothing follows `" + line + "`");
                }
                steps.add(step);
            }
        }
        return new Route(settings.story, settings.seed, settings.players, steps);
    }

    private static String decode(String name, byte[] file) {
        Diagnostics problems = new Diagnostics();
        SourceFile source = new SourceDecoder(name, file, problems).decode();
        if (source == null) {
            Diagnostic problem = problems.all().get(0);
            throw new RouteFailure(RouteCode.MALFORMED, problem.line(), problem.message() + "; " + problem.help());
        }
        return source.text();
    }

    private Route with(String setting, int line) {
        String name = CommandInterpreter.firstWord(setting);
        String value = setting.substring(name.length()).strip();
        try {
            return switch (name) {
                case "@story" -> new Route(value, seed, players, steps);
                case "@seed" -> new Route(story, Integer.parseInt(value), players, steps);
                case "@players" -> new Route(story, seed, Players.parse(value), steps);
                default ->
                    throw new RouteFailure(
                            RouteCode.MALFORMED,
                            line,
                            "there is no setting " + CommandInterpreter.quote(name)
                                    + "; there are @story, @seed and @players");
            };
        } catch (NumberFormatException e) {
            throw new RouteFailure(
                    RouteCode.MALFORMED,
                    line,
                    "a seed is a whole number, and " + CommandInterpreter.quote(value) + " is not");
        } catch (CommandFailure e) {
            throw new RouteFailure(
                    RouteCode.MALFORMED,
                    line,
                    "write the players as `@players Ann,Bob`, each with a name of their own");
        }
    }

    /** Whether it may be for this story. Endings are ignored, so a route for the source also tests the compiled file. */
    boolean isFor(Path file) {
        return story.isEmpty()
                || StoryFormat.withoutEnding(story)
                        .equals(StoryFormat.withoutEnding(String.valueOf(file.getFileName())));
    }

    boolean checksNothing() {
        return steps.stream().allMatch(step -> step.kind() == Step.Kind.INPUT);
    }

    /** The text of its file. */
    public String source() {
        StringBuilder source = new StringBuilder(story.isEmpty() ? "" : "@story " + story + "\n");
        source.append("@seed ").append(seed).append('\n');
        source.append(players.named() ? "@players " + String.join(",", players.names()) + "\n" : "");
        steps.forEach(step -> source.append(step.source()).append('\n'));
        return source.toString();
    }
}
