package dev.dormouse.runtime;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that went wrong while a story ran. Immutable.
 *
 * @param code a stable name for this kind of problem, such as {@code R0101}
 * @param message what went wrong, in a writer's words
 * @param flow the name of the flow
 * @param trace where it happened, then each call and tunnel that led there; the middle of a very long one is left out
 * @param cause what the host's code threw, if that is what happened
 */
public record Fault(
        String code,
        String message,
        String flow,
        List<Location> trace,
        @Nullable Throwable cause) {

    /** {@return where it happened} */
    public Location location() {
        return trace.get(0);
    }

    /** {@return the message, then the story's stack trace, one location on each line} */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(message);
        for (Location location : trace) {
            text.append("\n  at ").append(location);
        }
        return text.toString();
    }
}
