package dev.dormouse.cli.play.local;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.play.CommandInterpreter;
import dev.dormouse.cli.play.PlayerCommand;
import dev.dormouse.cli.storyfile.StoryFile;
import dev.dormouse.compiler.SourceResolver;
import dev.dormouse.compiler.internal.tools.expression.ExpressionEvaluator;
import dev.dormouse.runtime.Flow;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import java.util.ArrayList;
import java.util.List;

/** The shared variables of a story, as {@code :get}, {@code :set} and {@code :poke} reach them. */
record VariableCommands(Story story) {
    Value get(String name) {
        try {
            return story.get(name);
        } catch (IllegalArgumentException e) {
            throw CommandFailure.badRequest(CliCode.NO_SUCH_NAME.error(String.valueOf(e.getMessage())));
        }
    }

    Value evaluate(String expression, Flow flow, StoryFile file, boolean asCondition) {
        try {
            if (!asCondition && isVariable(expression)) {
                // A plain name needs no parser, which a compiled story has not loaded.
                return flow.get(expression);
            }
            SourceResolver folder =
                    SourceResolver.folder(file.path().toAbsolutePath().resolveSibling(""));
            ExpressionEvaluator evaluator = new ExpressionEvaluator(story, flow, folder);
            return asCondition ? Value.of(evaluator.holds(expression)) : evaluator.evaluate(expression);
        } catch (IllegalArgumentException e) {
            CliCode code = e instanceof ExpressionEvaluator.UnknownName ? CliCode.NO_SUCH_NAME : CliCode.BAD_VALUE;
            throw CommandFailure.badRequest(code.error(String.valueOf(e.getMessage())));
        }
    }

    private boolean isVariable(String name) {
        for (Program.Variable variable : story.program().variables()) {
            if (variable.name().equals(name)) {
                return true;
            }
        }
        return false;
    }

    /** Carries out {@code :set} or {@code :poke}, given {@code NAME VALUE} or {@code TABLE KEY VALUE}, and settles. */
    void write(PlayerCommand command, String argument, Playthrough playthrough) {
        String name = CommandInterpreter.firstWord(argument);
        String rest = argument.substring(name.length()).strip();
        boolean table = isTable(name);
        String key = table ? LiteralParser.firstLiteral(rest) : "";
        String literal = rest.substring(key.length()).strip();
        if (literal.isEmpty() || literal.startsWith("=") || name.contains("=")) {
            String usage = table ? command.word() + " " + name + " KEY VALUE" : command.usage();
            throw CommandFailure.badRequest(CliCode.BAD_INPUT.error("write that as `" + usage + "`"));
        }
        if (!table) {
            get(name);
        }
        HostWrite write = new HostWrite(
                name,
                table ? LiteralParser.value(key, story.program()) : null,
                LiteralParser.value(literal, story.program()),
                command == PlayerCommand.SET);
        try {
            playthrough.write(write);
            // A queued write finds its table full only in the tick.
            playthrough.settle();
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw CommandFailure.badRequest(CliCode.BAD_VALUE.error(String.valueOf(e.getMessage())));
        }
    }

    private boolean isTable(String name) {
        for (Program.Variable table : story.program().tables()) {
            if (table.name().equals(name)) {
                return true;
            }
        }
        return false;
    }

    List<String> names() {
        List<String> names = new ArrayList<>();
        for (Program.Variable variable : story.program().variables()) {
            if (!variable.local()) {
                names.add(variable.name());
            }
        }
        for (Program.Variable table : story.program().tables()) {
            names.add(table.name());
        }
        return names;
    }
}
