package dev.dormouse.stories.bench;

/** The kinds of work that are measured. The peers can do those up to {@link #TURNS}. */
enum Task {
    /** Every playthrough of the story from a fresh start, line by line. */
    PLAY,
    COMPILE,
    /** A save half way through the first playthrough, or, given a size, of that many parked flows. */
    SAVE,
    LOAD,
    /** A tick that wakes none of the parked flows. The size is their number. */
    IDLE,
    /** Measures the heap that parked flows hold. Nothing is timed. */
    PARK,
    /** One turn for each flow. */
    TURNS,
    /** {@link #PLAY}, a whole turn at a time. */
    PLAY_BY_TURNS,
    /** {@link #PLAY}, with every unit translated. */
    PLAY_TRANSLATED,
    INFER_ROWS,
    READ_PROGRAM,
    /** A tick after queued writes. The sizes are the flows and the writes. */
    PRECISE_TICK,
    /** The same after direct writes, which force a coarse pass. */
    COARSE_TICK,
    /** A flow starts to wait on each of the conditions of a story that has just been loaded. */
    FIRST_WAITS,
    /** Flows are spawned and finish. Measures the time, and the heap that is still held afterwards. */
    ERRANDS;

    boolean measuresHeap() {
        return this == PARK || this == ERRANDS;
    }
}
