package dev.dormouse.cli.command;

import dev.dormouse.cli.console.RoomCode;
import dev.dormouse.cli.server.Proxies;
import dev.dormouse.cli.server.ServerLimits;
import dev.dormouse.runtime.Room;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of {@code serve} that set limits. */
final class LimitOptions {
    /** A room with players is written once a minute, so it never looks as old as this. */
    private static final Duration MIN_EXPIRY = Duration.ofMinutes(5);

    private static final int MAX_SEATS = 1_000;
    private static final int MAX_ROOM_MEBIBYTES = 512;

    @Option(names = "--max-rooms", paramLabel = "N", description = "Rooms in memory. Default: 1000.")
    int rooms = ServerLimits.WITH_DATA.rooms();

    @Option(names = "--max-connections", paramLabel = "N", description = "Connections at once. Default: 10000.")
    int connections = ServerLimits.WITH_DATA.connections();

    @Option(names = "--max-seats", paramLabel = "N", description = "Players in one room. Default: 16.")
    int seats = Room.Settings.DEFAULT.seats();

    @Option(names = "--max-tick-steps", paramLabel = "N", description = "Steps in a room's tick. Default: 100000000.")
    long tickSteps = Room.Settings.DEFAULT.stepsPerTick();

    @Option(names = "--max-room-size", paramLabel = "MIB", description = "The size of a room's save. Default: 16.")
    int roomMebibytes = Room.Settings.DEFAULT.storyBytes() >> 20;

    @Option(
            names = "--max-address-connections",
            paramLabel = "N",
            description = "Connections from one address. Default: no limit.")
    int addressConnections = ServerLimits.UNLIMITED;

    @Option(
            names = "--max-address-rooms",
            paramLabel = "N",
            description = "Rooms that one address may enter in an hour. Default: no limit.")
    int addressRooms = ServerLimits.UNLIMITED;

    @Option(names = "--proxy", paramLabel = "IP", description = "Believe X-Forwarded-For from this address or network.")
    List<String> proxies = new ArrayList<>();

    @Option(
            names = "--idle",
            paramLabel = "TIME",
            description = "Keep an empty room in memory this long. Default: 1m if rooms are stored, else 1h.")
    @Nullable
    String idle;

    @Option(
            names = "--expire",
            paramLabel = "TIME",
            description = "Delete a stored room this long after its last visit, such as 30d. Default: never.")
    @Nullable
    String expire;

    ServerLimits limits(boolean stored) {
        Room.Settings usual = Room.Settings.DEFAULT;
        check("--max-rooms", rooms, Integer.MAX_VALUE);
        check("--max-connections", connections, Integer.MAX_VALUE);
        check("--max-seats", seats, MAX_SEATS);
        check("--max-tick-steps", tickSteps, Long.MAX_VALUE);
        check("--max-room-size", roomMebibytes, MAX_ROOM_MEBIBYTES);
        check("--max-address-connections", addressConnections, Integer.MAX_VALUE);
        check("--max-address-rooms", addressRooms, Integer.MAX_VALUE);
        return new ServerLimits(
                rooms,
                connections,
                idle != null
                        ? time("--idle", idle)
                        : (stored ? ServerLimits.WITH_DATA : ServerLimits.WITHOUT_DATA).idle(),
                expiry(stored),
                new Room.Settings(
                        usual.patchIntervalMillis(),
                        seats,
                        usual.historyBytes(),
                        usual.backlogBytes(),
                        tickSteps,
                        roomMebibytes << 20),
                new ServerLimits.PerAddress(addressConnections, addressRooms, proxies()));
    }

    private @Nullable Duration expiry(boolean stored) {
        if (expire == null) {
            return null;
        } else if (!stored) {
            throw RoomCode.BAD_FLAG.failure("--expire needs --data or --database; without them, use --idle");
        }
        Duration expiry = time("--expire", expire);
        if (expiry.compareTo(MIN_EXPIRY) < 0) {
            throw RoomCode.BAD_FLAG.failure("--expire must be at least 5m, not " + expire);
        }
        return expiry;
    }

    private Proxies proxies() {
        try {
            return new Proxies(proxies);
        } catch (IllegalArgumentException e) {
            throw RoomCode.BAD_FLAG.failure("--proxy: " + e.getMessage());
        }
    }

    private static void check(String flag, long value, long most) {
        if (value < 1 || value > most) {
            throw RoomCode.BAD_FLAG.failure(
                    flag + " must be " + (value < 1 ? "at least 1" : "at most " + most) + ", not " + value);
        }
    }

    private static Duration time(String flag, String text) {
        if (!text.matches("\\d{1,6}[smhd]")) {
            throw RoomCode.BAD_FLAG.failure(flag + " takes a time such as 90s, 10m, 12h or 30d, not `" + text + "`");
        }
        TimeUnit unit = switch (text.charAt(text.length() - 1)) {
            case 's' -> TimeUnit.SECONDS;
            case 'm' -> TimeUnit.MINUTES;
            case 'h' -> TimeUnit.HOURS;
            default -> TimeUnit.DAYS;
        };
        return Duration.ofSeconds(unit.toSeconds(Long.parseLong(text.substring(0, text.length() - 1))));
    }
}
