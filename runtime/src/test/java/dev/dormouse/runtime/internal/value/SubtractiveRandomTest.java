package dev.dormouse.runtime.internal.value;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class SubtractiveRandomTest {
    private final SubtractiveRandom random = new SubtractiveRandom();

    @Test
    void drawsWhatDotNetDraws() {
        random.seed(0);
        assertEquals(List.of(1559595546, 1755192844, 1649316166), List.of(random.next(), random.next(), random.next()));
        random.seed(42);
        assertEquals(1434747710, random.next());
    }

    @Test
    void ignoresTheSignOfTheSeed() {
        random.seed(-42);
        assertEquals(1434747710, random.next());
    }
}
