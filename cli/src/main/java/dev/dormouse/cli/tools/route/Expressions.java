package dev.dormouse.cli.tools.route;

import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.play.ValueFormat;
import dev.dormouse.cli.play.local.Playthrough;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.compiler.Compilation;
import dev.dormouse.compiler.Diagnostic;
import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.tools.lint.SourceLines;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.StoryException;
import dev.dormouse.runtime.Value;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates the ink expressions of routes. They are compiled into a copy of the story, which is given a save of the one
 * being played, so a check can never change play.
 */
final class Expressions {
    /** The sleep is never reached. It makes the compiler refuse an expression that is not pure. */
    private static final String TEMPLATE = """

   === function NAME() ===
   ~ temp NAME_value = EXPRESSION
   {NAME_value:
     ~ return true
   }
   ~ return false
   === NAME_is_pure ===
   ~ SLEEP_UNTIL(NAME())
   -> DONE
   """;

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");

    private final Path story;
    private final List<String> all;
    private @Nullable Compilation together;

    /** Takes every expression that will be asked for, so that one compilation serves them all. */
    Expressions(Path story, List<String> all) {
        this.story = story;
        this.all = all;
    }

    void check(Step step, Playthrough playthrough) {
        Story copy = compile(step).start(0, Playthrough.LIMITS);
        copy.load(playthrough.story().save());
        Flow flow = flowOfPlayer(playthrough, copy);
        try {
            if (!flow.call(nameOf(step.text())).value().equals(Value.of(true))) {
                throw new RouteFailure(
                        RouteCode.CHECK_FAILED,
                        step.line(),
                        "expected `" + step.text() + "` to hold",
                        valuesIn(step.text(), flow, copy.program()));
            }
        } catch (StoryException e) {
            throw new RouteFailure(
                    RouteCode.CHECK_FAILED,
                    step.line(),
                    "`" + step.text() + "` went wrong: " + e.fault().message());
        }
    }

    /** The flow whose local variables an expression reads. */
    private static Flow flowOfPlayer(Playthrough playthrough, Story copy) {
        Flow holder = playthrough.holder();
        String player = playthrough.players().current();
        return copy.flows().stream()
                .filter(flow -> holder == null
                        ? flow.player().equals(player)
                        : flow.name().equals(holder.name()))
                .findFirst()
                .orElse(copy.main());
    }

    private static List<String> valuesIn(String expression, Flow flow, Program program) {
        List<String> words =
                WORD.matcher(expression).results().map(MatchResult::group).toList();
        return program.variables().stream()
                .map(Program.Variable::name)
                .filter(words::contains)
                .map(name -> name + " = " + ValueFormat.literal(flow.get(name)))
                .toList();
    }

    private Program compile(Step step) {
        if (together == null) {
            together = compile(all, step);
        }
        // One bad expression must not fail the routes of the others.
        Compilation compilation = together.succeeded() ? together : compile(List.of(step.text()), step);
        if (!compilation.succeeded()) {
            List<String> errors = compilation.diagnostics().stream()
                    .filter(diagnostic -> diagnostic.severity() == Diagnostic.Severity.ERROR)
                    .flatMap(error -> (error.message() + "\n" + error.help()).lines())
                    .map(line -> line.replace("`" + nameOf(step.text()) + "`", "the expression"))
                    .toList();
            throw new RouteFailure(
                    RouteCode.BAD_EXPRESSION,
                    step.line(),
                    "`" + step.text() + "` is not a pure ink expression of this story",
                    errors);
        }
        return compilation.program();
    }

    private Compilation compile(List<String> expressions, Step needing) {
        SourceResolver files = StoryFile.quotableSource(story);
        String main = String.valueOf(story.getFileName());
        StringBuilder source = new StringBuilder(new SourceLines(files)
                .line(main, 1)
                .orElseThrow(() -> new RouteFailure(
                        RouteCode.BAD_EXPRESSION,
                        needing.line(),
                        "a `?` line needs the story's ink source, and not a compiled file"))
                .file()
                .text());
        expressions.forEach(expression ->
                source.append(TEMPLATE.replace("NAME", nameOf(expression)).replace("EXPRESSION", expression)));
        try {
            return InkCompiler.compile(main, new SourceResolver() {
                @Override
                public InputStream open(String path) throws IOException {
                    return path.equals(main)
                            ? new ByteArrayInputStream(source.toString().getBytes(StandardCharsets.UTF_8))
                            : files.open(path);
                }

                @Override
                public List<String> list(String folder) {
                    return files.list(folder);
                }
            });
        } catch (IOException e) {
            throw UserFiles.unreadable(story, e);
        }
    }

    private String nameOf(String expression) {
        return "dormouse_route_check_" + all.indexOf(expression);
    }
}
