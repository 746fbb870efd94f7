package dev.dormouse.runtime;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/**
 * One thing that a flow is waiting for.
 *
 * @param kind what sort of thing it is
 * @param source the condition as the writer wrote it, or the external's name; empty for a plain timer
 * @param location where it is written
 * @param readings the current value of everything that the condition may read, by a name such as {@code alarm}, {@code
 *     visits to harbour} or {@code NOW()}; a query is asked, and also listed once for each set of
 *     arguments, as in {@code guards("north")}
 * @param deadline the world time at which the flow gives up waiting, if it does
 */
public record Wait(
        Kind kind, String source, Location location, Map<String, Value> readings, Optional<Duration> deadline) {

    /** What sort of thing is waited for. */
    public enum Kind {
        /** A sleep. */
        SLEEP,
        /** The flow's policy. */
        POLICY,
        /** A live choice that is hidden for now. */
        HIDDEN_CHOICE,
        /** The answer of an asynchronous external. */
        EXTERNAL
    }
}
