package dev.dormouse.cli.server;

import dev.dormouse.runtime.Limits;
import java.time.Duration;

/**
 * What one server allows. docs/operators/server.md states these.
 *
 * @param rooms how many may be in memory at once
 * @param connections how many WebSockets may be open at once
 * @param idle how long a room stays in memory with nobody connected
 */
public record ServerLimits(int rooms, int connections, Duration idle) {
    public static final ServerLimits WITH_DATA = new ServerLimits(1_000, 10_000, Duration.ofMinutes(1));

    /** Without a data folder an unloaded room is lost, so it may stay idle for longer. */
    public static final ServerLimits WITHOUT_DATA = new ServerLimits(1_000, 10_000, Duration.ofHours(1));

    static final int FRAME_BYTES = 512;
    static final int FRAMES_PER_SECOND = 50;

    /** After a stall, all that a client sent meanwhile arrives at once. */
    static final int FRAME_BURST = 200;

    /** A story can go wrong in every tick, which must not fill the disk or bury what other rooms log. */
    static final int PROBLEMS_LOGGED_PER_SECOND = 1;

    static final int PROBLEM_BURST = 100;

    static final int PATCH_BYTES = 4_096;

    /** More than a full window of patches, so only a client that acknowledges what it has not read gets here. */
    static final int QUEUE_BYTES = 256 << 10;

    static final int REQUEST_SECONDS = 10;

    /** Tighter than a game's, since rooms share a process. */
    static final Limits STORY = Limits.defaults()
            .withStepsPerTurn(1_000_000)
            .withOutputPerTurn(200_000)
            .withStringLength(200_000)
            .withCallDepth(10_000)
            .withFlows(10_000);
}
