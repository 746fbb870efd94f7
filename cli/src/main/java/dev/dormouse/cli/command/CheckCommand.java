package dev.dormouse.cli.command;

import static dev.dormouse.cli.tools.inspect.Wording.count;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.console.Problem;
import dev.dormouse.cli.console.UserFiles;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.cli.text.SafeText;
import dev.dormouse.compiler.internal.tools.lint.Lints;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** {@code dormouse check}. */
@Command(name = "check", description = "Report a story's errors and warnings, without playing it.")
final class CheckCommand implements Subcommand {
    @Parameters(paramLabel = "FILE", description = "Ink source, a .dorm file or ink's .ink.json.")
    String file = "";

    @Option(names = "--json", description = "Write one JSON event a line, for other programs.")
    boolean json;

    @Option(names = "--strict", description = "Fail on warnings too. A TODO never fails.")
    boolean strict;

    @Option(
            names = "--ignore",
            paramLabel = "CODE",
            split = ",",
            converter = IgnorableCode.class,
            description = "Leave out the warnings with this code, such as W0802.")
    List<String> ignored = new ArrayList<>();

    @Override
    public int run(Console console) {
        Path path = UserFiles.path(file);
        StoryFile story = StoryFile.open(path);
        List<Problem> problems = new ArrayList<>(story.problems());
        if (story.compiles()) {
            Lints.of(story.program(), StoryFile.quotableSource(path)).forEach(lint -> problems.add(Problem.of(lint)));
        }
        problems.removeIf(problem -> ignored.contains(problem.code()));
        console.report(problems, json);
        int errors = countStartingWith("E", problems);
        int warnings = countStartingWith("W", problems);
        int todos = countStartingWith("T", problems);
        if (!json) {
            console.print(SafeText.of(file) + ": " + count(errors, "error") + ", " + count(warnings, "warning")
                    + (todos > 0 ? ", " + count(todos, "TODO") : "") + ".\n");
        }
        return !story.compiles() || (strict && warnings > 0) ? ExitStatus.STORY_FAULT : ExitStatus.OK;
    }

    private static int countStartingWith(String letter, List<Problem> problems) {
        return (int) problems.stream()
                .filter(problem -> problem.code().startsWith(letter))
                .count();
    }

    @Override
    public boolean writesJson() {
        return json;
    }

    /** Rejects anything but a warning's or a TODO's code, so that a typing mistake is reported. */
    static final class IgnorableCode implements ITypeConverter<String> {
        @Override
        public String convert(String typed) {
            String code = typed.toUpperCase(Locale.ROOT);
            if (!code.matches("[WT][0-9]{4}")) {
                throw new TypeConversionException("`" + typed + "` is not a warning's code, such as W0802");
            }
            return code;
        }
    }
}
