package dev.dormouse.cli.local;

import dev.dormouse.cli.console.Code;
import dev.dormouse.cli.console.Failure;
import dev.dormouse.cli.play.Interpreter;
import dev.dormouse.cli.play.Verb;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import java.util.ArrayList;
import java.util.List;

/** The shared variables of a story, as {@code :get}, {@code :set} and {@code :poke} reach them. */
record Variables(Story story) {
    Value get(String name) {
        try {
            return story.get(name);
        } catch (IllegalArgumentException e) {
            throw Failure.badRequest(Code.NO_SUCH_NAME.error(String.valueOf(e.getMessage())));
        }
    }

    /** Carries out {@code :set} or {@code :poke}, given {@code NAME VALUE}. */
    void write(Verb verb, String argument) {
        String name = Interpreter.firstWord(argument);
        String literal = argument.substring(name.length()).strip();
        if (literal.isEmpty() || literal.startsWith("=") || name.contains("=")) {
            throw Failure.badRequest(Code.BAD_INPUT.error("write that as `" + verb.usage() + "`"));
        }
        get(name);
        Value value = Literals.value(literal, story.program());
        try {
            if (verb == Verb.SET) {
                story.queue(name, value);
            } else {
                story.set(name, value);
            }
        } catch (IllegalArgumentException e) {
            throw Failure.badRequest(Code.BAD_VALUE.error(String.valueOf(e.getMessage())));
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
