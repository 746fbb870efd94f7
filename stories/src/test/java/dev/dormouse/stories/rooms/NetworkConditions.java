package dev.dormouse.stories.rooms;

/**
 * How a simulated network treats frames. Each is delayed on its own, so jitter reorders them too.
 *
 * @param jitterMillis the most that is added to a frame's delay
 */
record NetworkConditions(int delayMillis, int jitterMillis, double loss, double duplication) {
    static final NetworkConditions CALM = new NetworkConditions(5, 0, 0, 0);
}
