package dev.dormouse.runtime.internal.save.snapshot;

/**
 * The counts in one knot that are not 0.
 *
 * @param entries for each: its anchor in the knot's outline, its count, and its turn stamp
 */
public record SavedVisits(String knot, int[] entries) {
    public static final int ENTRY_LENGTH = 3;
}
