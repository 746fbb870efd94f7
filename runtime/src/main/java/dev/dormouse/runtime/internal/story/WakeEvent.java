package dev.dormouse.runtime.internal.story;

import dev.dormouse.runtime.Location;
import dev.dormouse.runtime.Value;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that the scheduler did to a flow, and why.
 *
 * @param subject the knot of an interrupt, or the text of a choice; empty for a wake
 * @param condition the one that decided it, as written; empty if there is none
 * @param timedOut whether its time had come
 * @param writes those since the pass before, to what the condition read
 */
public record WakeEvent(
        Kind kind,
        Duration time,
        String flow,
        String subject,
        String condition,
        Location location,
        boolean timedOut,
        List<Write> writes) {
    /** What happened. */
    public enum Kind {
        WAKE,
        INTERRUPT,
        /** The flow took its fallback, or its best choice. */
        CHOICE,
        WITHDRAWN
    }

    /**
     * A change to a variable, a table's key or a count.
     *
     * @param flow empty if the host wrote it, and then there is no location
     */
    public record Write(
            String name, Value value, String flow, @Nullable Location location) {}
}
