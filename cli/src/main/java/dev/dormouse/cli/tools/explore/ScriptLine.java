package dev.dormouse.cli.tools.explore;

import dev.dormouse.cli.play.ValueFormat;
import dev.dormouse.runtime.Value;
import java.time.Duration;
import java.util.stream.Collectors;

/** One line of a script for {@code play}. */
sealed interface ScriptLine {
    String line();

    /** Who must have the keyboard; empty if anyone may. */
    default String player() {
        return "";
    }

    /**
     * Picks a choice.
     *
     * @param choice its index among the story's choices, by which it can be found again after the script has changed
     * @param number its position in the list, from 1
     */
    record Pick(String player, int choice, int number) implements ScriptLine {
        @Override
        public String line() {
            return Integer.toString(number);
        }
    }

    /** Lets time pass, with a stop wherever something falls due. */
    record Wait(long millis) implements ScriptLine {
        @Override
        public String line() {
            return ":wait " + seconds(millis);
        }
    }

    /** Moves the clock in one step. */
    record Tick(long millis) implements ScriptLine {
        @Override
        public String line() {
            return ":tick " + seconds(millis);
        }
    }

    /** Writes a variable, as the game would. */
    record Write(String variable, Value value) implements ScriptLine {
        @Override
        public String line() {
            // Two lists may have an item of the same name, so items are written with their list's.
            String literal = value instanceof Value.ListValue list
                    ? list.items().stream().map(Value.ListItem::toString).collect(Collectors.joining(", ", "(", ")"))
                    : ValueFormat.literal(value);
            return ":set " + variable + " " + literal;
        }
    }

    record Leave(String player) implements ScriptLine {
        @Override
        public String line() {
            return ":leave";
        }
    }

    /** Passes the keyboard on. Runs leave these out, so that any other line can be removed by itself. */
    record Switch(String player) implements ScriptLine {
        @Override
        public String line() {
            return ":as " + player;
        }
    }

    private static String seconds(long millis) {
        return ValueFormat.seconds(Duration.ofMillis(millis)).toPlainString();
    }
}
