package dev.dormouse.stories.rooms;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.dormouse.compiler.InkCompiler;
import dev.dormouse.runtime.Choice;
import dev.dormouse.runtime.Fault;
import dev.dormouse.runtime.Limits;
import dev.dormouse.runtime.Room;
import dev.dormouse.runtime.Story;
import dev.dormouse.runtime.Value;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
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
            {hire < %d: -> hire}
            -> DONE
            === worker(text) ===
            ~ temp count = 0
            - (work) ~ count++
            {count < %d: -> work}
            {%b: {text}}
            ~ done++
            ~ SLEEP_UNTIL(not %b)
            -> DONE
            """;

    @Test
    void flowsThatMultiplyFaultOnlyAFewAtATime() {
        Story story = InkCompiler.compileText("-> mouse\n=== mouse\n~ SPAWN(-> mouse)\n~ SPAWN(-> mouse)\n-> DONE")
                .program()
                .start(0, Limits.defaults().withFlows(1_000));
        SimulatedServer server = new SimulatedServer(story, Room.Settings.DEFAULT, new Network(1, Weather.CALM));
        server.join("Ann");
        server.faults.clear();
        server.room.tick(server.now());

        assertEquals(
                Collections.nCopies(5, "R0405"),
                server.faults.stream().map(Fault::code).toList());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "100000 | false | false | 10 | 40 | its flows took more than 3,000,000 steps in one tick",
                "1 | true | false | 100 | 140 | its flows said more than 1,000,000 characters in one tick",
                "10000 | false | true | 110 | 140 | a save of it would take more than 1,000,000 bytes"
            })
    void isStoppedPastTheLimitAndNotBefore(
            int loops, boolean speaks, boolean stays, int within, int past, String cause) {
        SimulatedServer modest = SimulatedServer.calm(WORKERS.formatted(within, loops, speaks, stays), TIGHT);
        modest.join("Ann").pick("Go");
        assertEquals(Value.of(within), modest.room.story().get("done"));

        SimulatedServer greedy = SimulatedServer.calm(WORKERS.formatted(past, loops, speaks, stays), TIGHT);
        SimulatedPlayer ann = greedy.join("Ann");
        IllegalStateException stop = assertThrows(IllegalStateException.class, () -> ann.pick("Go"));
        assertEquals("the story has run away: " + cause, stop.getMessage());

        greedy.restart(greedy.room.story().program());
        assertEquals(
                List.of("Go"),
                greedy.room.story().main().choices().stream().map(Choice::text).toList());
    }
}
