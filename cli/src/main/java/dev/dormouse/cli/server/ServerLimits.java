package dev.dormouse.cli.server;

import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Room;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What one server allows. docs/operators/server.md states these.
 *
 * @param rooms how many may be in memory at once
 * @param connections how many WebSockets may be open at once
 * @param idle how long a room stays in memory with nobody connected
 * @param expiry how long a room stays stored with nobody connected, or null for ever
 */
public record ServerLimits(
        int rooms,
        int connections,
        Duration idle,
        @Nullable Duration expiry,
        Room.Settings room,
        PerAddress perAddress) {
    public static final int UNLIMITED = Integer.MAX_VALUE;

    /**
     * What one client's address is allowed.
     *
     * @param rooms how many it may enter in an hour
     */
    public record PerAddress(int connections, int rooms, Proxies proxies) {}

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
    static final int REQUEST_LINE_BYTES = 16 << 10;

    /** Browsers send every cookie of the domain, and these can add up to tens of kilobytes. */
    static final int HEADER_BYTES = 64 << 10;

    /** Sockets for pages and their files, beyond two for each allowed connection. */
    static final int SPARE_REQUESTS = 256;

    /** Tighter than a game's, since rooms share a process. No flag sets these: a journal must replay under the limits that it was written under. */
    public static final Limits STORY = Limits.defaults()
            .withStepsPerTurn(1_000_000)
            .withOutputPerTurn(200_000)
            .withStringLength(200_000)
            .withCallDepth(10_000)
            .withFlows(10_000);

    public ServerLimits(int rooms, int connections, Duration idle) {
        this(rooms, connections, idle, null, Room.Settings.DEFAULT, new PerAddress(UNLIMITED, UNLIMITED, Proxies.NONE));
    }
}
