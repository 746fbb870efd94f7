package dev.dormouse.runtime.internal.flow;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TurnOrderTest {
    /** The orders pass each power of two, so some are too large to share a long with an index. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 64, 65})
    void sortsAnyOrders(int count) {
        for (int power = 7; power < Long.SIZE - 1; power++) {
            List<FlowState> flows = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                flows.add(new FlowState(null, "flow" + i, 0, 0));
                flows.get(i).order = (1L << power) - count / 2 + i;
            }
            List<FlowState> shuffled = new ArrayList<>(flows);
            Collections.shuffle(shuffled, new Random(power));
            assertEquals(flows, TurnOrder.sorted(shuffled));
        }
    }
}
