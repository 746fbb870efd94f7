package dev.dormouse.stories.rooms;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.Value;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Timed choices, exact times, and catching up after a stall. */
class RoomTimeTest {
    private static final String CHIMES = """
        VAR chimes = 0
        - (top)
        ~ SLEEP_FOR(1)
        ~ chimes++
        Chime {chimes}
        -> top
        """;

    @Test
    void timedOfferCarriesItsDeadlineThroughARestoreAndIsWithdrawn() {
        SimulatedServer server = SimulatedServer.calm("""
            ~ CHOOSE_WITHIN(5)
            + [Answer]
            + ->
              Too late.
            - ~ SLEEP_FOR(2)
            + [Leave] -> END
            """);
        SimulatedPlayer ann = server.join("Ann");
        assertEquals(Optional.of(Duration.ofSeconds(5)), ann.client.choiceDeadline());
        server.takeSnapshot();
        server.crash();
        ann.connect();
        SimulatedPlayer old = server.join("Bo", player -> player.versionOne = true);
        assertEquals(Optional.of(Duration.ofSeconds(5)), ann.client.choiceDeadline());
        assertEquals(Optional.empty(), old.client.choiceDeadline());
        assertEquals(List.of("Answer"), old.choices());

        server.network.run(5_000);

        assertEquals(List.of("Too late."), old.lines());
        assertEquals(List.of(), ann.choices());
        assertEquals(Optional.empty(), ann.client.choiceDeadline());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "#@local"})
    void timeIsExactInVersionTwoAndAFloatInVersionOne(String mark) {
        SimulatedServer server = SimulatedServer.calm(
                mark
                        + "\nVAR due = 0\nVAR past = 0\n~ due = NOW() + 300000000 + 0.001\n~ past = NOW() - 1.5\n+ [Wait] -> END");
        SimulatedPlayer ann = server.join("Ann");
        SimulatedPlayer old = server.join("Bo", player -> player.versionOne = true);

        assertEquals(Optional.of(Duration.ofMillis(300_000_000_001L)), ann.client.time("due"));
        assertEquals(Optional.of(Duration.ofMillis(-1_500)), ann.client.time("past"));
        assertEquals(Optional.empty(), old.client.time("due"));
        assertEquals(Value.of(3e8f), old.get("due"));
        assertEquals(old.get("due"), ann.get("due"));
    }

    @Test
    void stallSkipsNothingAndReplaysExactly() {
        String source = """
            VAR seen = ""
            ~ SPAWN(-> witness)
            ~ SLEEP_FOR(3)
            ~ seen = "murder"
            ~ SLEEP_FOR(1.234)
            ~ seen = "nothing at {NOW()}"
            + [Wait] -> END
            === witness ===
            ~ SLEEP_UNTIL(seen == "murder")
            A scream at {NOW()}.
            -> DONE
            """;
        SimulatedServer server = SimulatedServer.calm(source);
        SimulatedPlayer ann = server.join("Ann");
        server.stall(10_000);
        server.settle();
        assertEquals(List.of("A scream at 3."), ann.lines());

        server.crash();

        assertEquals(Value.of("nothing at 4.234"), server.room.story().get("seen"));
        assertEquals(ann.lines(), server.join("Bo").lines());
    }

    @Test
    void longStallIsCaughtUpOverSeveralTicksWithinTheQuota() {
        SimulatedServer server =
                SimulatedServer.calm(CHIMES, new Room.Settings(50, 2, 1 << 16, 1 << 20, 1_000, 1 << 20));
        server.join("Ann").hangUp();
        server.stall(1_000_000);
        server.network.run(50);
        int first = server.room.story().get("chimes").asInt();
        server.runUntil(() -> server.room.story().now().toMillis() >= server.network.now() - 200, "it had caught up");

        assertTrue(first > 1 && first < 1_000, first + " chimes came in one tick");
        int chimes = server.room.story().get("chimes").asInt();
        assertEquals(server.room.story().now().toSeconds(), chimes);
        server.crash();
        assertEquals(Value.of(chimes), server.room.story().get("chimes"));
    }

    @Test
    void storyThatIsSlowerThanTimeJumpsToThePresent() {
        SimulatedServer server = SimulatedServer.calm(
                "- (top)\n~ SLEEP_FOR(0.001)\n-> top", new Room.Settings(50, 2, 1 << 16, 1 << 20, 100, 1 << 20));
        server.join("Ann");
        server.stall(10_000);
        server.settle();

        assertTrue(server.room.story().now().toMillis() >= server.network.now() - 200);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void interruptThatTimeAloneMakesReadyAgainReplays(boolean stalled) {
        SimulatedServer server = SimulatedServer.calm("""
            VAR rings = 0
            ~ INTERRUPT_WHEN(INT(NOW() * 5) % 2 == 1, -> ring)
            ~ SLEEP_UNTIL(rings < 0)
            -> END
            === ring ===
            ~ rings++
            Ring.
            ->->
            """);
        server.join("Ann");
        if (stalled) {
            server.stall(4_000);
        } else {
            server.network.run(4_000);
        }
        server.settle();
        Value rings = server.room.story().get("rings");
        server.crash();

        assertTrue(rings.asInt() >= 12, rings + " rings");
        assertEquals(rings, server.room.story().get("rings"));
    }
}
