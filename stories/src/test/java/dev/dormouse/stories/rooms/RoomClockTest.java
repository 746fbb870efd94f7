package dev.dormouse.stories.rooms;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.dormouse.runtime.RoomClock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Replays recordings of Colyseus's clock, and tests the ways in which ours differs. */
class RoomClockTest {
    private static final double ROUTE_CHANGES_AT = 8_000;

    private double now;
    private final RoomClock clock = RoomClock.synchronised(() -> now);

    private static JsonNode entries(String trace) throws IOException {
        Path file = Path.of(System.getProperty("dormouse.root"), "../shared/clock-vectors", trace + ".json");
        assertTrue(Files.exists(file) || System.getenv("CI") == null, file + " is missing");
        assumeTrue(Files.exists(file), "the clock's recordings are not beside this checkout");
        return new ObjectMapper().readTree(file.toFile()).get("steps");
    }

    private void perform(JsonNode entry) {
        now = entry.get("t").asDouble();
        switch (entry.get("op").asText()) {
            case "sample" ->
                clock.sample(
                        entry.get("sNow").asDouble(), entry.get("rttSample").asDouble());
            case "reset" -> clock.reset();
            case "setPatchInterval" -> clock.setPatchInterval(entry.get("ms").asDouble());
            case "setRenderTau" -> clock.setRenderTau(entry.get("ms").asDouble());
            default -> assertEquals("read", entry.get("op").asText());
        }
    }

    private void assertMatches(JsonNode entry) {
        JsonNode out = entry.get("out");
        assertEquals(out.get("now").asDouble(), clock.now(), entry::toString);
        assertEquals(out.get("serverNow").asDouble(), clock.serverNow(), entry::toString);
        assertEquals(out.get("renderNow").asDouble(), clock.renderNow(), 1e-9, entry::toString);
        assertEquals(out.get("rtt").asDouble(), clock.rtt(), entry::toString);
        assertEquals(out.get("smoothedRtt").asDouble(), clock.smoothedRtt(), entry::toString);
        assertEquals(out.get("jitter").asDouble(), clock.jitter(), entry::toString);
        assertEquals(out.get("lastServerTime").asDouble(), clock.lastServerTime(), entry::toString);
        assertEquals(out.get("patchInterval").asDouble(), clock.patchInterval(), entry::toString);
    }

    @ParameterizedTest
    @ValueSource(strings = {"steady", "asymmetric-jitter", "spikes", "stall-burst", "route-change", "reset", "edges"})
    void matchesTheRecording(String trace) throws IOException {
        JsonNode entries = entries(trace);
        assertFalse(entries.isEmpty());
        for (JsonNode entry : entries) {
            perform(entry);
            assertMatches(entry);
        }
    }

    @Test
    void fivefoldRoundTripIsAcceptedWithinFiveSeconds() throws IOException {
        for (JsonNode entry : entries("route-change-5x")) {
            perform(entry);
            if (now < ROUTE_CHANGES_AT + 3_000) {
                assertMatches(entry);
            } else if (now > ROUTE_CHANGES_AT + 5_000) {
                assertEquals(101, clock.smoothedRtt(), 2);
                assertEquals(entry.get("trueServerNow").asDouble(), clock.serverNow(), 1);
            }
        }
        assertTrue(now > ROUTE_CHANGES_AT + 5_000);
    }

    /** The recorded route stays symmetric, so a frozen offset happens to stay right. Here the room's clock drifts. */
    @ParameterizedTest
    @ValueSource(ints = {50, 1_000})
    void clockFollowsTheTruthAgainAfterTheChangeAtAnyPace(int paceMillis) {
        for (; now < 60_000; now += paceMillis) {
            clock.sample(now + 7_000 - 10, 20);
        }
        double change = now;
        for (; now < change + 60_000; now += paceMillis) {
            double trueServerNow = now + 7_000 + (now - change) / 2_000;
            clock.sample(trueServerNow - 100, 200);
            if (now >= change + 4_000) {
                assertEquals(200, clock.smoothedRtt(), 1e-6);
                assertEquals(trueServerNow, clock.serverNow(), 5);
            }
        }
    }

    /** The local clock stands still while a device sleeps. A negative sleep is a local clock that jumps ahead. */
    @ParameterizedTest
    @ValueSource(ints = {100, 10_000, 3_600_000, -10_000})
    void clockIsRightWithinThreeSecondsOfWaking(int sleepMillis) {
        for (; now < 60_000; now += 1_000) {
            clock.sample(now + 7_000 - 10, 20);
        }
        for (; now < 90_000; now += 1_000) {
            double rtt = now % 2_000 == 0 ? 30 : 44;
            clock.sample(now + 7_000 + sleepMillis - rtt / 2, rtt);
            if (now >= 61_000) {
                assertEquals(now + 7_000 + sleepMillis, clock.serverNow(), 1);
            }
        }
    }

    @Test
    void jitterRisesAndFallsInAnIdleRoom() {
        clock.setPatchInterval(50);
        for (int second = 0; second < 200; second++) {
            now = 1_000 * second + (second < 100 ? 10 * (second % 2) : 0);
            clock.sample(1_000 * second, 20);
            if (second == 99) {
                assertEquals(10, clock.jitter(), 0.1);
            }
        }
        assertEquals(0, clock.jitter(), 0.1);
    }

    @Test
    void nullClockGivesLocalTimeAndZeros() {
        RoomClock none = RoomClock.none(() -> 42);
        none.setPatchInterval(50);
        none.sample(9_000, 30);

        assertEquals(List.of(42.0, 42.0, 42.0), List.of(none.now(), none.serverNow(), none.renderNow()));
        assertEquals(
                List.of(0.0, 0.0, 0.0, 0.0, 0.0),
                List.of(none.rtt(), none.smoothedRtt(), none.jitter(), none.lastServerTime(), none.patchInterval()));
    }
}
