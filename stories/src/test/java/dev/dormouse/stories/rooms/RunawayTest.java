package dev.dormouse.stories.rooms;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Stories whose turns are each within the limits, and together are not. */
class RunawayTest {
    private static final Room.Settings TIGHT = new Room.Settings(50, 2, 1_000, 1 << 20, 3_000_000, 1_000_000);

    /** Each worker is given a string of 8,192 characters. */
    private static final String WORKERS = """
            VAR done = 0
            * [Go]
            - ~ temp text = "x"
            - (double) ~ text += text
            {double < 13: -> double}
            - (hire) ~ SPAWN_WITH(-> worker, text)
            {hire < %1$d: -> hire}
            -> DONE
            === worker(text) ===
            ~ temp count = 0
            - (work) ~ count++
            {%3$b: {text}}
            {count < %2$d: -> work}
            ~ done++
            ~ SLEEP_UNTIL(not %4$b)
            -> DONE
            """;

    private static void assertRunsAway(String cause, Executable move) {
        assertEquals(
                "the story has run away: " + cause,
                assertThrows(IllegalStateException.class, move).getMessage());
    }

    @Test
    void flowsThatMultiplyAreStopped() {
        Story story = InkCompiler.compileText("-> mouse\n=== mouse\n~ SPAWN(-> mouse)\n~ SPAWN(-> mouse)\n-> DONE")
                .program()
                .start(0, Limits.defaults().withFlows(1_000));
        SimulatedServer server =
                new SimulatedServer(story, Room.Settings.DEFAULT, new SimulatedNetwork(1, NetworkConditions.CALM));

        assertRunsAway("more than 100 flows met the limit of flows in one tick", () -> server.join("Ann"));
    }

    @Test
    void sharedStringCountsOnceForEachFlowAsInASave() {
        SimulatedServer server = SimulatedServer.calm(WORKERS.formatted(200, 1, false, true), TIGHT);
        SimulatedPlayer ann = server.join("Ann");

        assertRunsAway("a save of it would take more than 1,000,000 bytes", () -> ann.pick("Go"));
        assertEquals(List.of(), ann.verdicts);
    }

    @Test
    void noSnapshotIsMadeOfAStoryThatHasGrownFarTooLarge() {
        SimulatedServer server = SimulatedServer.calm("VAR a = 0\nVAR b = 0\nVAR c = 0", TIGHT);
        for (String name : List.of("a", "b", "c")) {
            server.takeSnapshot();
            server.room.story().set(name, Value.of("x".repeat(900_000)));
        }

        assertRunsAway("a save of it would take more than 2,000,000 bytes", server::takeSnapshot);
    }

    @Test
    void checksInTheWakePassCountAsSteps() {
        SimulatedServer server = SimulatedServer.calm("""
                VAR size = 0
                - (hire) ~ SPAWN_WITH(-> sleeper, hire)
                {hire < 100: -> hire}
                * [Go]
                  ~ size = 22
                  -> DONE
                === sleeper(own) ===
                ~ SLEEP_UNTIL(fib(size) < -own)
                -> DONE
                === function fib(n) ===
                {n < 2:
                  ~ return n
                }
                ~ return fib(n - 1) + fib(n - 2)
                """, TIGHT);
        SimulatedPlayer ann = server.join("Ann");

        assertRunsAway("its flows took more than 3,000,000 steps in one tick", () -> ann.pick("Go"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "100000 | false | false | 10 | 40 | its flows took more than 3,000,000 steps in one tick",
                "10 | true | false | 12 | 13 | its flows said more than 1,000,000 characters in one tick",
                "10000 | false | true | 110 | 140 | a save of it would take more than 1,000,000 bytes"
            })
    void isStoppedPastTheLimitAndNotBefore(
            int loops, boolean speaks, boolean stays, int within, int past, String cause) {
        SimulatedServer modest = SimulatedServer.calm(WORKERS.formatted(within, loops, speaks, stays), TIGHT);
        modest.join("Ann").pick("Go");
        assertEquals(Value.of(within), modest.room.story().get("done"));

        SimulatedServer greedy = SimulatedServer.calm(WORKERS.formatted(past, loops, speaks, stays), TIGHT);
        SimulatedPlayer ann = greedy.join("Ann");
        assertRunsAway(cause, () -> ann.pick("Go"));

        greedy.restart(greedy.room.story().program());
        assertEquals(
                List.of("Go"),
                greedy.room.story().main().choices().stream().map(Choice::text).toList());
    }
}
