package dev.dormouse.runtime.internal.watch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.internal.value.ValueStack;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ConditionGroupTest {
    /** Groups that collide would make falling asleep cost by the number of sleepers. */
    @Test
    void sleepersWithTheirOwnCoordinatesNamesOrConditionsHaveTheirOwnHashes() {
        Set<Integer> hashes = new HashSet<>();
        for (int i = 0; i < 900; i++) {
            ValueStack captured = new ValueStack();
            captured.pushInt(i / 30);
            captured.pushInt(i % 30);
            hashes.add(new ConditionGroup(0, captured).hashCode());
            captured.size = 0;
            captured.pushString("guard " + i);
            hashes.add(new ConditionGroup(0, captured).hashCode());
            captured.size = 0;
            captured.pushInt(i / 30);
            hashes.add(new ConditionGroup(100 + i % 30, captured).hashCode());
        }
        assertTrue(hashes.size() > 2_650, hashes.size() + " of 2,700");
    }

    @Test
    void oneCapturedZeroIsNotTheSameAsNone() {
        ValueStack captured = new ValueStack();
        ConditionGroup none = new ConditionGroup(0, captured);
        captured.pushInt(0);
        assertNotEquals(none, new ConditionGroup(0, captured));
    }

    @Test
    void groupsWithSeveralValuesAreTheSameOnlyIfAllTheValuesAre() {
        assertEquals(group(1, "a"), group(1, "a"));
        assertNotEquals(group(1, "a"), group(2, "a"));
        assertNotEquals(group(1, "a"), group(1, "b"));
    }

    private static ConditionGroup group(int number, String text) {
        ValueStack captured = new ValueStack();
        captured.pushInt(number);
        captured.pushString(text);
        return new ConditionGroup(0, captured);
    }
}
