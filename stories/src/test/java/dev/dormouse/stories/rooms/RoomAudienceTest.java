package dev.dormouse.stories.rooms;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.RoomClient;
import dev.dormouse.runtime.RoomEvent;
import dev.dormouse.runtime.Value;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Who is sent a line, and what else a room keeps to itself. */
class RoomAudienceTest {
    private static final String HOUSE = """
        VAR rope = ""
        -> DONE
        === guest ===
        #@player
        ~ ON_STOP(-> let_go)
        - (top)
        + [Kitchen]
          ~ LISTEN("Kitchen")
        + [Whisper]
          The butler did it. #@to Kitchen
        + [Wave]
          {PLAYER()} waves. #@others
        + [Hold]
          ~ rope = PLAYER()
        - -> top
        === function let_go ===
        {rope == PLAYER():
          ~ rope = ""
          {PLAYER()} lets go. #@others
        }
        """;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void newSeatWithAnOldNameInheritsNothingEvenAfterARestore(boolean fromSnapshot) {
        SimulatedServer server = SimulatedServer.calm(HOUSE);
        SimulatedPlayer ann = server.join("Ann");
        SimulatedPlayer bo = server.join("Bo");
        bo.pick("Kitchen");
        ann.pick("Whisper");
        ann.pick("Wave");
        bo.client.leave();
        server.settle();
        if (fromSnapshot) {
            server.takeSnapshot();
        }
        server.crash();
        ann.connect();
        SimulatedPlayer other = server.join("Bo");
        ann.pick("Whisper");

        assertEquals(List.of("The butler did it.", "Ann waves."), bo.lines());
        assertEquals("Bo", other.welcomes.get(0).name());
        assertEquals(List.of("Ann waves."), other.lines());
        assertFalse(other.wasSent("butler") || ann.wasSent("butler") || ann.wasSent("waves"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void playerWhoLeavesOrLosesTheirSeatIsHeardToLetGo(boolean leaves) {
        SimulatedServer server =
                SimulatedServer.calm(HOUSE, new Room.Settings(50, 2, 1 << 16, 1 << 16, 1 << 20, 1 << 20));
        SimulatedPlayer ann = server.join("Ann");
        SimulatedPlayer bo = server.join("Bo");
        bo.pick("Hold");
        if (leaves) {
            bo.client.leave();
        } else {
            bo.hangUp();
            server.network.run(301_000);
        }
        server.join("Cy");

        assertEquals(List.of("Bo lets go."), ann.lines());
        assertEquals(Value.of(""), ann.get("rope"));
    }

    @Test
    void flowThatOutlivesItsPlayerIsNotGivenToANewcomer() {
        SimulatedServer server = SimulatedServer.calm("""
            -> DONE
            === guest ===
            #@player
            ~ ON_STOP(-> haunt)
            + [Wait] -> guest
            === function haunt ===
            ~ SPAWN(-> ghost)
            === ghost ===
            ~ LISTEN("Crypt")
            ~ SLEEP_FOR(5)
            A secret of the dead.
            ~ SLEEP_FOR(5)
            -> DONE
            === bell ===
            The crypt bell. #@to Crypt
            -> DONE
            """);
        server.join("Ann").client.leave();
        server.settle();
        SimulatedPlayer second = server.join("Ann");
        server.network.run(11_000);
        SimulatedPlayer third = server.join("Ann");
        server.room.story().spawn("bell");
        server.settle();

        assertEquals(
                List.of("Ann 2", "Ann"),
                third.client.players().stream().map(RoomClient.Player::name).toList());
        assertEquals(List.of(), second.lines());
        assertEquals(List.of(), third.lines());
    }

    @Test
    void pickWhoseLineIsUnheardIsKnownOnlyToThoseWhoWereOfferedIt() {
        SimulatedServer server = SimulatedServer.calm("""
            + Open the door
            - ~ SPEAK_TO("Cellar")
            + Hide the knife
            - ~ SPEAK_TO("")
            Morning.
            + [Wait] -> END
            """);
        SimulatedPlayer ann = server.join("Ann");
        SimulatedPlayer bo = server.join("Bo");
        ann.pick("Open the door");
        ann.pick("Hide the knife");
        SimulatedPlayer late = server.join("Cy");

        assertTrue(bo.events.contains(new RoomEvent.Picked("main", "Ann", "Hide the knife")));
        assertEquals(List.of("Open the door", "Morning."), bo.lines());
        assertTrue(late.events.contains(new RoomEvent.Picked("main", "Ann", "Open the door")));
        assertFalse(late.wasSent("knife"));
    }

    @Test
    void faultIsToldOfItsOwnFlowWhenAStopFunctionFailsToo() {
        SimulatedServer server = SimulatedServer.calm("""
            VAR zero = 0
            ~ ON_STOP(-> tidy)
            + [Go]
            - {1 / zero}
            -> END
            === function tidy ===
            ~ zero = "a" * zero
            """);
        SimulatedPlayer ann = server.join("Ann");
        ann.pick("Go");

        assertEquals(2, server.faults.size());
        assertEquals(
                server.faults.stream().map(fault -> fault.code()).toList(),
                ann.events.stream()
                        .filter(RoomEvent.Faulted.class::isInstance)
                        .map(event -> ((RoomEvent.Faulted) event).code())
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#@shown\nVAR coins = 1\nVAR culprit = \"Vera\"",
                "VAR coins = 1\n#@table\nVAR culprit = \"Vera\""
            })
    void variableThatIsNotShownAndATableAreKeptAsSecretsAre(String declarations) {
        SimulatedServer server =
                SimulatedServer.calm(declarations + "\n#@countdown\nVAR dawn = 60\n{coins / (coins - 1)}\n-> END");
        SimulatedPlayer ann = server.join("Ann");

        assertEquals(
                List.of("coins", "dawn"),
                ann.client.variables().stream().map(RoomClient.Variable::name).toList());
        assertFalse(ann.wasSent("culprit")
                || ann.wasSent("Vera")
                || ann.wasSent(server.faults.get(0).message()));
        assertTrue(ann.wasSent("the server's log says how"));
    }
}
