package dev.dormouse.stories.rooms;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Link;
import dev.dormouse.runtime.RoomEvent;
import dev.dormouse.runtime.Value;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Starting a room's story again with the same seats. */
class PlayAgainTest {
    private static final String RACE = """
        VAR laps = 0
        ~ SLEEP_UNTIL(NOW() >= 3)
        Off at {INT(NOW())}.
        -> DONE
        === runner ===
        #@player
        {PLAYER()} draws {RANDOM(1, 1000000)}.
        + [Run]
          ~ laps++
        - -> DONE
        """;

    @Test
    void anyPlayerStartsItAgainOnceAndOnlyWhenItIsOver() {
        SimulatedServer server = SimulatedServer.calm(RACE);
        SimulatedPlayer ann = server.join("Ann");
        SimulatedPlayer bo = server.join("Bo");
        SimulatedPlayer old = server.join("Cy", player -> player.versionOne = true);
        ann.pick("Run");
        bo.pick("Run");
        server.network.run(10_000);
        assertFalse(ann.client.playAgain());
        old.pick("Run");

        assertFalse(old.client.playAgain());
        assertTrue(bo.client.playAgain());
        assertTrue(ann.client.playAgain());
        server.settle();

        assertEquals(List.of("Bo"), ann.restarts);
        assertNotEquals(ann.lines().get(0), ann.lines().get(2));
        assertEquals(Value.of(0), ann.get("laps"));
        assertEquals(
                (double) server.room.story().now().toMillis(),
                ann.client.clock().serverNow(),
                60);
        assertTrue(old.events.contains(new RoomEvent.Picked("main", "Bo", "Play again")));
        assertEquals(List.of("Run"), old.choices());
        server.network.run(3_000);
        assertEquals(List.of("Off at 3."), ann.lines().subList(3, ann.lines().size()));
        assertEquals(List.of(), old.closures);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itIsStoredAndANewcomerReadsOnlyTheNewStory(boolean fromSnapshot) {
        SimulatedServer server = SimulatedServer.calm("Draw {RANDOM(1, 1000000)}.\n+ [Stop] -> END");
        SimulatedPlayer ann = server.join("Ann");
        ann.pick("Stop");
        assertTrue(ann.client.playAgain());
        server.settle();
        if (fromSnapshot) {
            server.takeSnapshot();
        }
        server.crash();
        ann.connect();
        SimulatedPlayer bo = server.join("Bo");

        assertEquals(ann.lines().subList(1, 2), bo.lines());
        ann.pick("Stop");
        assertTrue(bo.client.playAgain());
        server.settle();
        assertEquals(List.of("Ann", "Bo"), ann.restarts);
    }

    @Test
    void versionOneClientReconnectsSoThatItsCountdownsAreRight() {
        SimulatedServer server = SimulatedServer.calm("#@countdown\nVAR dawn = 60\n+ [Stop] -> END");
        SimulatedPlayer ann = server.join("Ann");
        SimulatedPlayer old = server.join("Bo", player -> player.versionOne = true);
        server.network.run(20_000);
        ann.pick("Stop");
        assertTrue(ann.client.playAgain());
        server.settle();

        assertEquals(List.of(Link.Reason.LOST), old.closures);
        assertEquals(List.of("Stop"), old.choices());
        assertEquals(
                (double) server.room.story().now().toMillis(),
                old.client.clock().serverNow(),
                60);
    }
}
