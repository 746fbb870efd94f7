package dev.dormouse.cli.play.local;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.CommandFailure;
import dev.dormouse.cli.play.CommandInterpreter;
import dev.dormouse.cli.play.PlayerCommand;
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

    /** Carries out {@code :set} or {@code :poke}, given {@code NAME VALUE}. */
    void write(PlayerCommand command, String argument, Playthrough playthrough) {
        String name = CommandInterpreter.firstWord(argument);
        String literal = argument.substring(name.length()).strip();
        if (literal.isEmpty() || literal.startsWith("=") || name.contains("=")) {
            throw CommandFailure.badRequest(CliCode.BAD_INPUT.error("write that as `" + command.usage() + "`"));
        }
        get(name);
        Value value = LiteralParser.value(literal, story.program());
        try {
            playthrough.write(name, value, command == PlayerCommand.SET);
        } catch (IllegalArgumentException e) {
            throw CommandFailure.badRequest(CliCode.BAD_VALUE.error(String.valueOf(e.getMessage())));
        }
    }

    List<String> names() {
        List<String> names = new ArrayList<>();
        for (Program.Variable variable : story.program().variables()) {
            if (!variable.local()) {
                names.add(variable.name());
            }
        }
        return names;
    }
}
