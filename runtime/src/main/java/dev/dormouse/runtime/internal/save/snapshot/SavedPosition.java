package dev.dormouse.runtime.internal.save.snapshot;

/**
 * Where a flow stands, or will come back to.
 *
 * @param knot empty for the top of the story
 * @param anchor an index into the knot's outline
 * @param offset how far past the anchor, for the rare position that has no anchor of its own; unusable once the knot
 *     has changed
 */
public record SavedPosition(String knot, int anchor, int offset) {}
