package dev.dormouse.cluster;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.cli.server.store.RoomData;
import dev.dormouse.cli.server.store.Storage;
import dev.dormouse.cluster.CountingPlayer.Line;
import dev.dormouse.cluster.database.Database;
import dev.dormouse.cluster.database.DatabaseAddress;
import dev.dormouse.cluster.database.PostgresStorage;
import dev.dormouse.runtime.Program;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.Value;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Players who pick again as soon as they are answered, and the check of all that they were told. */
final class Workload implements AutoCloseable {
    static final Path STORY = Path.of(System.getProperty("dormouse.root"))
            .resolve("cli/cluster/src/test/resources/dev/dormouse/cluster/counter.ink");

    private static final int PUMP_MILLIS = 100;

    final List<CountingPlayer> players = new ArrayList<>();

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final Supplier<String> logs;
    private final Future<?> pumping;
    private volatile boolean picking = true;

    /** Seats a player in each room through each port. */
    Workload(int rooms, List<Integer> ports, Supplier<String> logs) {
        this.logs = logs;
        for (int room = 0; room < rooms; room++) {
            for (int port : ports) {
                players.add(new CountingPlayer(port, "room" + room, "Player " + port));
            }
        }
        pumping = thread.scheduleWithFixedDelay(
                () -> players.forEach(player -> player.pump(picking)), 0, PUMP_MILLIS, TimeUnit.MILLISECONDS);
    }

    void awaitProgress() {
        awaitProgress(Eventually.PATIENCE, player -> true);
    }

    /** Waits until each of these players has been answered for a pick made from now on. */
    void awaitProgress(Duration limit, Predicate<CountingPlayer> which) {
        Map<CountingPlayer, Integer> before =
                players.stream().filter(which).collect(toMap(player -> player, player -> player.picks));
        await(
                limit,
                () -> before.entrySet().stream()
                        .allMatch(each -> each.getKey().verdicts.size() > each.getValue() + 1));
    }

    void await(Duration limit, BooleanSupplier condition) {
        Eventually.within(
                limit,
                () -> {
                    assertFalse(pumping.isDone(), () -> "a player gave up: " + failure() + "\n" + logs.get());
                    return condition.getAsBoolean();
                },
                () -> players + "\n" + logs.get());
    }

    private Throwable failure() {
        return assertThrows(ExecutionException.class, pumping::get).getCause();
    }

    int acknowledged() {
        return players.stream().mapToInt(player -> player.verdicts.size()).sum();
    }

    /** Checks that every pick took effect exactly once, in one order for each room, and that the database agrees. */
    void finishAndCheckHistory(String url) throws Exception {
        picking = false;
        thread.submit(() -> {}).get();
        await(Eventually.PATIENCE, () -> players.stream().noneMatch(CountingPlayer::isWaiting));
        for (CountingPlayer player : players) {
            assertFalse(player.verdicts.contains(false), () -> "a pick was refused: " + player);
            assertFalse(player.resumptions.lastIndexOf(false) > 0, () -> "a seat was lost: " + player);
            assertEquals(
                    upTo(player.picks), player.lines.stream().map(Line::mine).toList(), player::toString);
        }
        try (Storage storage =
                PostgresStorage.forTools(new Database(new DatabaseAddress(url, TestPostgres.PASSWORD)))) {
            for (Map.Entry<String, List<CountingPlayer>> room :
                    players.stream().collect(groupingBy(player -> player.room)).entrySet()) {
                List<Integer> totals =
                        history(room.getValue()).stream().map(Line::total).toList();
                assertTrue(totals.size() > 1, room.getKey());
                assertEquals(upTo(totals.size()), totals, room.getKey());
                assertEquals(
                        Value.of(totals.size()),
                        storedTotal(storage.read(room.getKey()).orElseThrow()),
                        room.getKey());
            }
        }
    }

    /** The lines of these players, in their room's order. */
    static List<Line> history(List<CountingPlayer> sameRoom) {
        return sameRoom.stream()
                .flatMap(player -> player.lines.stream())
                .sorted(comparing(Line::total))
                .toList();
    }

    private static List<Integer> upTo(int last) {
        return IntStream.rangeClosed(1, last).boxed().toList();
    }

    private static Value storedTotal(RoomData data) throws IOException {
        Program program = Program.read(new ByteArrayInputStream(data.story().bytes()));
        return Room.restore(
                        program.start(0),
                        Room.Settings.DEFAULT,
                        new Room.Listener() {},
                        data.snapshot(),
                        data.tickRecords())
                .story()
                .get("total");
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
