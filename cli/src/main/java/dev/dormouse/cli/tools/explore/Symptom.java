package dev.dormouse.cli.tools.explore;

/**
 * A problem that a run reached. Equal symptoms from different runs are the same finding.
 *
 * @param code that of the runtime's fault or warning; otherwise empty
 */
record Symptom(Kind kind, String code, int address) {
    /** In order of severity, the worst first. */
    enum Kind {
        /** A flow faulted. */
        FAULT,
        /** Nothing more can happen, the story has not ended, and a flow still waits. */
        STUCK,
        /** The story ended while a flow slept. */
        ABANDONED,
        /** A flow sleeps until a counter equals a number that it has gone past. */
        MISSED_COUNT,
        /** A flow stands at choices that are all used up, so only an interrupt can move it on. */
        USED_UP,
        /** Time goes on, but nobody has a choice, nothing new happens, and a player's flow or {@code main} waits. */
        STALLED,
        /** The run was given up while a flow slept, or the flow waits for a time or a player that may yet come. */
        WAITING,
        /** Like {@code STUCK}, but for a spawned flow at a sleep that has been woken before: often a watcher's loop. */
        STUCK_WATCHER,
        /** Like {@code STUCK}, but in a story for several players, another of whom might move it on. */
        NEEDS_PLAYER,
        /** Like {@code STUCK}, but after a player has left. */
        PLAYER_LEFT,
        /** A player has left without giving back one of the {@link Holds}. */
        HOLD_KEPT,
        /** The runtime or the player gave a warning. */
        WARNING
    }
}
