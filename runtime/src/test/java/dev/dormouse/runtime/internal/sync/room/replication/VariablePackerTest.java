package dev.dormouse.runtime.internal.sync.room.replication;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.dormouse.runtime.Value;
import dev.dormouse.runtime.internal.sync.wire.ValueCodec;
import dev.dormouse.runtime.internal.sync.wire.WireReader;
import dev.dormouse.runtime.internal.sync.wire.WireWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class VariablePackerTest {
    /** A packer, and a reader of what it packs. */
    private static final class Fixture {
        final byte[][] values;
        final VariablePacker packer;
        final Map<Integer, Value> arrived = new HashMap<>();
        final Map<Integer, WireWriter> fragments = new HashMap<>();

        Fixture(double... priorities) {
            values = new byte[priorities.length][];
            packer = new VariablePacker(priorities, id -> values[id]);
        }

        void set(int id, String text) {
            values[id] = ValueCodec.encode(Value.of(text));
            packer.setDirty(id);
        }

        /** Returns the ids that got any bytes, in order. */
        List<Integer> pack(int space) {
            byte[] entries = packer.pack(space, 50);
            assertTrue(entries.length <= space, entries.length + " bytes in a space of " + space);
            List<Integer> ids = new ArrayList<>();
            for (WireReader in = new WireReader(entries); in.hasMore(); ) {
                ids.add(in.smallVarint());
                read(ids.get(ids.size() - 1), in);
            }
            return ids;
        }

        private void read(int id, WireReader in) {
            long head = in.varint();
            if (!ValueCodec.isFragment(head)) {
                arrived.put(id, ValueCodec.decode(head, in));
                return;
            }
            fragments.computeIfAbsent(id, unused -> new WireWriter()).raw(in.raw(ValueCodec.fragmentLength(head)));
            if (ValueCodec.isLastFragment(head)) {
                read(id, new WireReader(fragments.remove(id).toBytes()));
            }
        }
    }

    @Test
    void entryThatDoesNotFitIsSkippedAndLeadsTheNextPatch() {
        Fixture fixture = new Fixture(3, 2, 1);
        fixture.set(0, "twelve bytes");
        fixture.set(1, "twelve bytes");
        fixture.set(2, "ok");

        assertEquals(List.of(0, 2), fixture.pack(20));
        fixture.set(0, "twelve again");
        assertEquals(List.of(1), fixture.pack(20));
        assertEquals(List.of(0), fixture.pack(20));
        assertTrue(fixture.packer.isEmpty());
    }

    @Test
    void valueLargerThanTheBudgetArrivesEvenWhileItKeepsChanging() {
        Fixture fixture = new Fixture(1);
        String first = "a".repeat(1_000);
        fixture.set(0, first);
        for (int patch = 0; patch < 30 && fixture.arrived.isEmpty(); patch++) {
            fixture.pack(50);
            fixture.set(0, "b".repeat(1_000) + patch);
        }
        assertEquals(Value.of(first), fixture.arrived.get(0));

        fixture.pack(50);
        fixture.set(0, "short");
        assertFalse(fixture.packer.isEmpty());
        for (int patch = 0; patch < 30; patch++) {
            fixture.pack(50);
        }
        assertEquals(Value.of("short"), fixture.arrived.get(0));
        assertTrue(fixture.packer.isEmpty());
    }

    @Test
    void restartDropsAHalfSentValueAndSendsEverything() {
        Fixture fixture = new Fixture(1, 1);
        fixture.set(0, "x");
        fixture.set(1, "y".repeat(80));
        fixture.pack(50);
        fixture.fragments.clear();
        fixture.arrived.clear();

        fixture.packer.restart();
        fixture.pack(100);

        assertEquals(Map.of(0, Value.of("x"), 1, Value.of("y".repeat(80))), fixture.arrived);
    }

    @Property(tries = 60, seed = "5")
    void noEntryWaitsLongerThanTheBoundThoughAllChangeAllTheTime(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 20) int count,
            @ForAll @IntRange(min = VariablePacker.MIN_SPACE, max = 80) int space) {
        Random random = new Random(seed);
        double[] priorities = random.ints(count, 0, 6).mapToDouble(n -> 1 << n).toArray();
        Fixture fixture = new Fixture(priorities);
        int[] lastServed = new int[count];
        for (int patch = 1; patch <= 1_500; patch++) {
            for (int id = 0; id < count; id++) {
                fixture.set(id, "v".repeat(random.nextInt(2 * space)));
            }
            for (int id : fixture.pack(space)) {
                lastServed[id] = patch;
            }
            for (int id = 0; id < count; id++) {
                double bound = 2 * (count + Arrays.stream(priorities).sum() / priorities[id]);
                assertTrue(patch - lastServed[id] <= bound, "entry " + id + " starves");
            }
        }
    }
}
