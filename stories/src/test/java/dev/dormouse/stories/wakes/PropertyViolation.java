package dev.dormouse.stories.wakes;

import dev.dormouse.runtime.Story;
import dev.dormouse.stories.wakes.scenario.CommandOutcome;
import java.util.function.Supplier;

/**
 * A scenario has broken a property. It is a separate type, so that planted-bug tests can tell it from a broken test.
 */
public final class PropertyViolation extends AssertionError {
    private static final long serialVersionUID = 1;

    private PropertyViolation(String message) {
        super(message);
    }

    public static void unless(boolean kept, Supplier<String> message) {
        if (!kept) {
            throw new PropertyViolation(message.get());
        }
    }

    static void unlessSame(CommandOutcome expected, CommandOutcome actual, Story story, int index, String command) {
        unless(
                expected.equals(actual),
                () -> "command " + (index + 1) + ", `" + command + "`, should give\n" + expected.describe(story)
                        + "but gave\n" + actual.describe(story));
    }
}
