package dev.dormouse.runtime.internal.program;

import java.util.List;

/**
 * The code of one knot, stitch or function, or of the top of the story. It lasts until the next scope starts.
 *
 * @param path such as {@code knot.stitch}; empty for the top of the story, which is the first scope
 * @param temps the names of its temps, parameters first
 */
public record Scope(String path, int start, List<String> temps) {}
