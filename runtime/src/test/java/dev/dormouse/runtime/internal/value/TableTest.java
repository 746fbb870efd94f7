package dev.dormouse.runtime.internal.value;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class TableTest {
    /** {@code "Aa"} and {@code "BB"} have the same hash. */
    private static TableKey anyKey(Random random) {
        return random.nextInt(4) == 0
                ? new TableKey(
                        Values.STRING,
                        0,
                        List.of("Aa", "BB", "AaAa", "BBBB", "x").get(random.nextInt(5)))
                : new TableKey(Values.INT, 37 * random.nextInt(200) - 2000, "");
    }

    @Test
    void itAgreesWithASortedMapAndKnowsWhichKeyEachWriteChanged() {
        Random random = new Random(1);
        TreeMap<TableKey, Long> expected = new TreeMap<>();
        Table table = Table.EMPTY;
        for (int write = 0; write < 2000; write++) {
            TableKey key = anyKey(random);
            Long value = random.nextInt(3) == 0 ? null : Long.valueOf(Values.ofInt(random.nextInt(3)));
            Long old = value == null ? expected.remove(key) : expected.put(key, value);
            Table before = table;
            table = value == null ? table.without(key) : table.with(key, value, null);

            boolean same = Objects.equals(old, value);
            assertEquals(same ? Set.of() : Set.of(key), new HashSet<>(before.keysChangedIn(table)));
            assertEquals(same, before.equals(table));
            assertEquals(expected.size(), table.size());
            assertEquals(value, table.get(key) == null ? null : table.get(key).value());
        }
        assertEquals(List.copyOf(expected.keySet()), table.sortedKeys());
    }

    @Test
    void keysThatDifferHaveTheirOwnHashes() {
        Set<Integer> hashes = new HashSet<>();
        for (int i = 0; i < 100; i++) {
            hashes.add(new TableKey(Values.INT, i, "").hashCode());
            hashes.add(new TableKey(Values.STRING, 0, "key " + i).hashCode());
        }
        assertEquals(200, hashes.size());
    }
}
