package dev.dormouse.runtime;

/**
 * What an ink function gave the host.
 *
 * @param value what it returned, or {@link Value#none()}
 * @param text what it printed, with a line feed between lines
 */
public record CallResult(Value value, String text) {}
