package dev.dormouse.cli.play;

import dev.dormouse.cli.console.CliCode;
import dev.dormouse.cli.console.CommandFailure;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The choices that hold the prompt at one moment, and the flow that offers them.
 *
 * @param deadline the world time at which they are withdrawn, if they are timed
 */
public record OfferedChoices(
        String flow, List<Option> options, @Nullable Duration deadline) {
    public static final OfferedChoices NONE = new OfferedChoices("", List.of());

    public OfferedChoices(String flow, List<Option> options) {
        this(flow, options, null);
    }

    /**
     * One choice.
     *
     * @param id equal for as long as this very choice is on offer, wherever it moves in the list
     */
    public record Option(Object id, String text, List<String> tags, List<String> ids) {
        public Option(Object id, String text, List<String> tags) {
            this(id, text, tags, List.of());
        }
    }

    public boolean isOpen() {
        return !options.isEmpty();
    }

    /** Whether both have the same choices in the same order and the same words. */
    public boolean matches(OfferedChoices other) {
        if (options.size() != other.options.size()) {
            return false;
        }
        for (int number = 1; number <= options.size(); number++) {
            if (!hasSameChoiceAt(number, other)
                    || !option(number).text().equals(other.option(number).text())) {
                return false;
            }
        }
        return true;
    }

    /** Whether a number means the same choice in both, or none in both. */
    boolean hasSameChoiceAt(int number, OfferedChoices other) {
        if (!has(number) || !other.has(number)) {
            return has(number) == other.has(number);
        }
        return option(number).id().equals(other.option(number).id());
    }

    /** The choice with that number, counted from 1. */
    Option option(int number) {
        if (!has(number)) {
            String range = options.size() == 1 ? "the only one is 1" : "they run from 1 to " + options.size();
            throw CommandFailure.badRequest(CliCode.NO_SUCH_CHOICE.error(
                    isOpen() ? "no choice has that number; " + range : "there are no choices to pick from just now"));
        }
        return options.get(number - 1);
    }

    private boolean has(int number) {
        return number >= 1 && number <= options.size();
    }
}
