package dev.dormouse.runtime.internal.program;

/**
 * A list literal.
 *
 * @param items program-wide item numbers, in the order written, each once
 * @param origins the definitions that an empty list belongs to
 */
public record ListConstant(int[] items, int[] origins) {}
