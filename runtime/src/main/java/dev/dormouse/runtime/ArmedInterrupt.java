package dev.dormouse.runtime;

import java.util.Map;

/**
 * An {@code INTERRUPT_WHEN} or a {@code DIVERT_WHEN} that a flow has armed.
 *
 * @param knot where it sends the flow
 * @param once true for a {@code DIVERT_WHEN}
 * @param ready false from when it fires until its condition has been seen false
 * @param source the condition as the writer wrote it
 * @param location where it was armed
 * @param readings the current value of what the condition reads, as in {@link Wait#readings}
 */
public record ArmedInterrupt(
        String knot, boolean once, boolean ready, String source, Location location, Map<String, Value> readings) {}
