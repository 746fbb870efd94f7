package dev.dormouse.runtime.internal.save.snapshot;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A whole save. One that was read is well formed, but has yet to be checked against a program.
 *
 * @param fingerprint identifies the exact program that made it
 * @param sample recognises edited versions of that program
 * @param queued the host's writes for the next tick, in order
 * @param spawned for each place, how many flows have been named after it
 * @param flows in the order of their turns; {@code main} is among them even if it has finished, and last come
 *     those that have ended and have yet to run their {@code ON_STOP} function
 * @param knots every knot that a {@link SavedPosition} or {@link SavedVisits} names
 * @param listening the channels of each reader
 */
public record Snapshot(
        String fingerprint,
        String sample,
        WorldState world,
        List<SavedVariable> variables,
        List<SavedVariable> queued,
        List<SavedVisits> visits,
        Map<String, Integer> spawned,
        List<SavedFlow> flows,
        Map<String, SavedOutline> knots,
        Map<String, List<String>> listening,
        @Nullable SavedLine lastLine) {

    /** The name of the flow that starts at the top of the story. */
    public static final String MAIN = "main";

    /** The world's state other than variables and visit counts. */
    public record WorldState(
            int turns,
            int seed,
            int previousRandom,
            long clockMillis,
            int carriedNanos,
            int players,
            boolean liveChoices) {}

    /**
     * The outline of a knot as it was. It is decoded only if the knot has changed.
     *
     * @param counted the anchors that have visit counts
     * @param resumePoints the anchors at which a flow can resume, numbered after those; empty if nothing refers to one
     */
    public record SavedOutline(String fingerprint, String counted, String resumePoints) {}
}
