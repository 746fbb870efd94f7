package dev.dormouse.cli.play;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.CommandFailure;
import java.util.EnumSet;
import java.util.Set;
import java.util.StringJoiner;

/** Turns typed lines into picks and commands for a session. A bad line gets an error and changes nothing. */
public final class CommandInterpreter {
    private static final int QUOTED_CHARACTERS = 40;

    private final Session session;
    private final View view;
    private boolean quit;

    public CommandInterpreter(Session session, View view) {
        this.session = session;
        this.view = view;
    }

    /** Returns every command that a session accepts. */
    public static Set<PlayerCommand> commands(Session session) {
        Set<PlayerCommand> commands = EnumSet.of(PlayerCommand.HELP, PlayerCommand.QUIT);
        commands.addAll(session.commands());
        return commands;
    }

    /** What was typed, in backquotes and cut short if it is long, for a message. */
    public static String quote(String typed) {
        return typed.codePointCount(0, typed.length()) <= QUOTED_CHARACTERS
                ? "`" + typed + "`"
                : "`" + typed.substring(0, typed.offsetByCodePoints(0, QUOTED_CHARACTERS)) + "...`";
    }

    /** The text up to its first white space. */
    public static String firstWord(String text) {
        int end = 0;
        while (end < text.length() && !Character.isWhitespace(text.charAt(end))) {
            end++;
        }
        return text.substring(0, end);
    }

    /**
     * Answers a line.
     *
     * @param seen the choices on screen when typing began; a number refers to these
     */
    public void submit(String line, OfferedChoices seen) {
        String input = line.strip();
        PlayerCommand command = null;
        try {
            if (input.startsWith(":")) {
                String word = firstWord(input);
                command = command(word);
                perform(command, input.substring(word.length()).strip());
            } else {
                pick(number(input), seen);
            }
        } catch (CommandFailure refusal) {
            view.problems(refusal.problems());
            if (command != null) {
                session.refused(command);
            }
        }
    }

    public boolean hasQuit() {
        return quit;
    }

    private void pick(int number, OfferedChoices seen) {
        if (!seen.hasSameChoiceAt(number, session.offer())) {
            throw CommandFailure.badRequest(
                    CliCode.STALE_PICK.error("the choices changed as you typed, so nothing was picked"));
        }
        OfferedChoices.Option option = seen.option(number);
        view.picked(option);
        session.pick(option);
    }

    private void perform(PlayerCommand command, String argument) {
        if (!command.accepts(argument)) {
            throw CommandFailure.badRequest(CliCode.BAD_INPUT.error("write that as `" + command.usage() + "`"));
        } else if (command == PlayerCommand.QUIT) {
            quit = true;
        } else if (command == PlayerCommand.HELP) {
            view.answer(Answer.help(commands(session)));
        } else {
            session.perform(command, argument);
        }
    }

    private PlayerCommand command(String word) {
        StringJoiner known = new StringJoiner(" ");
        for (PlayerCommand command : commands(session)) {
            if (command.word().equals(word)) {
                return command;
            }
            known.add(command.word());
        }
        throw CommandFailure.badRequest(
                CliCode.BAD_INPUT.error("there is no command " + quote(word) + "; there are " + known));
    }

    private static int number(String input) {
        long number = input.isEmpty() ? -1 : 0;
        for (int i = 0; i < input.length() && number >= 0; i++) {
            int digit = Character.digit(input.charAt(i), 10);
            number = digit < 0 ? -1 : Math.min(10 * number + digit, Integer.MAX_VALUE);
        }
        if (number < 0) {
            String what = input.isEmpty() ? "an empty line" : quote(input);
            throw CommandFailure.badRequest(
                    CliCode.BAD_INPUT.error(what + " is neither a choice's number nor a command; `:help` lists those"));
        }
        return (int) number;
    }
}
