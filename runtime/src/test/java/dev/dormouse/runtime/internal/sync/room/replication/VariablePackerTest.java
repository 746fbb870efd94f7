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
    private static final class Rig {
        final byte[][] values;
        final VariablePacker packer;
        final Map<Integer, Value> arrived = new HashMap<>();
        final Map<Integer, WireWriter> fragments = new HashMap<>();

        Rig(double... priorities) {
            values = new byte[priorities.length][];
            packer = new VariablePacker(priorities, id -> values[id]);
        }

        void set(int id, String text) {
            values[id] = ValueCodec.encode(Value.of(text));
            packer.markChanged(id);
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
        Rig rig = new Rig(3, 2, 1);
        rig.set(0, "twelve bytes");
        rig.set(1, "twelve bytes");
        rig.set(2, "ok");

        assertEquals(List.of(0, 2), rig.pack(20));
        rig.set(0, "twelve again");
        assertEquals(List.of(1), rig.pack(20));
        assertEquals(List.of(0), rig.pack(20));
        assertTrue(rig.packer.isEmpty());
    }

    @Test
    void valueLargerThanTheBudgetArrivesEvenWhileItKeepsChanging() {
        Rig rig = new Rig(1);
        String first = "a".repeat(1_000);
        rig.set(0, first);
        for (int patch = 0; patch < 30 && rig.arrived.isEmpty(); patch++) {
            rig.pack(50);
            rig.set(0, "b".repeat(1_000) + patch);
        }
        assertEquals(Value.of(first), rig.arrived.get(0));

        rig.pack(50);
        rig.set(0, "short");
        assertFalse(rig.packer.isEmpty());
        for (int patch = 0; patch < 30; patch++) {
            rig.pack(50);
        }
        assertEquals(Value.of("short"), rig.arrived.get(0));
        assertTrue(rig.packer.isEmpty());
    }

    @Test
    void restartDropsAHalfSentValueAndSendsEverything() {
        Rig rig = new Rig(1, 1);
        rig.set(0, "x");
        rig.set(1, "y".repeat(80));
        rig.pack(50);
        rig.fragments.clear();
        rig.arrived.clear();

        rig.packer.restart();
        rig.pack(100);

        assertEquals(Map.of(0, Value.of("x"), 1, Value.of("y".repeat(80))), rig.arrived);
    }

    @Property(tries = 60, seed = "5")
    void noEntryWaitsLongerThanTheBoundThoughAllChangeAllTheTime(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 20) int count,
            @ForAll @IntRange(min = VariablePacker.MIN_SPACE, max = 80) int space) {
        Random random = new Random(seed);
        double[] priorities = random.ints(count, 0, 6).mapToDouble(n -> 1 << n).toArray();
        Rig rig = new Rig(priorities);
        int[] lastServed = new int[count];
        for (int patch = 1; patch <= 1_500; patch++) {
            for (int id = 0; id < count; id++) {
                rig.set(id, "v".repeat(random.nextInt(2 * space)));
            }
            for (int id : rig.pack(space)) {
                lastServed[id] = patch;
            }
            for (int id = 0; id < count; id++) {
                double bound = 2 * (count + Arrays.stream(priorities).sum() / priorities[id]);
                assertTrue(patch - lastServed[id] <= bound, "entry " + id + " starves");
            }
        }
    }
}
