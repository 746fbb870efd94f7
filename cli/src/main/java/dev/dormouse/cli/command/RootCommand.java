package dev.dormouse.cli.command;

import dev.dormouse.cli.console.Console;
import dev.dormouse.cli.console.ExitStatus;
import dev.dormouse.cli.text.SafeText;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The list of commands, and the parser of their arguments. */
@Command(
        name = "dormouse",
        description = "Compiles and plays ink stories in which flows sleep until the world changes.",
        synopsisSubcommandLabel = "COMMAND",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT)
public final class RootCommand {
    private static final List<Class<?>> COMMANDS = List.of(
            PlayCommand.class,
            CompileCommand.class,
            CheckCommand.class,
            RowsCommand.class,
            GraphCommand.class,
            ExploreCommand.class,
            TestCommand.class,
            TranslateCommand.class,
            WordsCommand.class,
            LspCommand.class,
            ExportCommand.class,
            ServeCommand.class,
            JoinCommand.class,
            RoomsCommand.class);

    private RootCommand() {}

    /** Returns the command to run. For help, the version or a usage error, that is one which prints the text. */
    public static Subcommand parse(String... arguments) {
        CommandLine parser = new CommandLine(new RootCommand());
        for (Class<?> command : needed(arguments)) {
            parser.addSubcommand(command);
        }
        // A file may well be called @home.ink.
        parser.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
        try {
            ParseResult parsed = parser.parseArgs(arguments);
            List<CommandLine> chain = parsed.asCommandLineList();
            CommandLine last = chain.get(chain.size() - 1);
            if (parser.isUsageHelpRequested() || last.isUsageHelpRequested()) {
                return printText(last.getUsageMessage(Help.Ansi.OFF));
            } else if (parser.isVersionHelpRequested() || last.isVersionHelpRequested()) {
                return printText("dormouse " + Version.number() + "\n");
            } else if (last.getCommand() instanceof Subcommand command) {
                return command;
            }
            return usageError(last.getUsageMessage(Help.Ansi.OFF));
        } catch (ParameterException error) {
            return usageError(explain(error));
        }
    }

    /** Reading every command's options would slow the start of the one that is named. */
    private static List<Class<?>> needed(String[] arguments) {
        for (Class<?> command : COMMANDS) {
            if (arguments.length > 0
                    && command.getAnnotation(Command.class).name().equals(arguments[0])) {
                return List.of(command);
            }
        }
        return COMMANDS;
    }

    private static String explain(ParameterException error) {
        StringWriter suggestions = new StringWriter();
        UnmatchedArgumentException.printSuggestions(error, new PrintWriter(suggestions, true));
        CommandLine command = error.getCommandLine();
        return "error: " + SafeText.of(String.valueOf(error.getMessage())) + "\n" + suggestions
                + "Usage: "
                + command.getHelpFactory()
                        .create(command.getCommandSpec(), Help.defaultColorScheme(Help.Ansi.OFF))
                        .synopsis("Usage: ".length())
                + "Try `" + command.getCommandSpec().qualifiedName() + " --help` for more.\n";
    }

    private static Subcommand printText(String text) {
        return (Console console) -> {
            console.print(text);
            return ExitStatus.OK;
        };
    }

    private static Subcommand usageError(String text) {
        return (Console console) -> {
            console.printError(text);
            return ExitStatus.BAD_REQUEST;
        };
    }
}
