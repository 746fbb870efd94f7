package dev.dormouse.cli.server;

import static dev.dormouse.cli.server.TickPhases.GROUP_ROOMS;
import static dev.dormouse.cli.server.TickPhases.PHASES;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class TickPhasesTest {
    private final TickPhases phases = new TickPhases(50);
    private final int[] rooms = new int[PHASES];

    @Test
    void fewRoomsTickTogetherAndManyAreSpreadEvenly() {
        add(GROUP_ROOMS + 1);
        assertArrayEquals(Arrays.copyOf(new int[] {GROUP_ROOMS, 1}, PHASES), rooms);
        add(100 * PHASES - GROUP_ROOMS - 1);
        assertEquals(100, Arrays.stream(rooms).max().orElseThrow());
    }

    @Test
    void aNewRoomTakesThePlaceOfOneThatHasGone() {
        add(2 * GROUP_ROOMS);
        phases.remove(0);
        assertEquals(0, phases.add());
        assertEquals(2, phases.add());
    }

    @Test
    void theNextTickIsAlwaysAheadAndWithinAnInterval() {
        assertEquals(1, phases.nanosUntilTick(2, 1_009));
        assertEquals(50, phases.nanosUntilTick(2, 1_010));
        assertEquals(11, phases.nanosUntilTick(2, -1));
    }

    private void add(int count) {
        for (int i = 0; i < count; i++) {
            rooms[phases.add()]++;
        }
    }
}
